import { defineElements } from '@parlour/frame/elements';
import plugin from './plugin.js';

defineElements(plugin);
