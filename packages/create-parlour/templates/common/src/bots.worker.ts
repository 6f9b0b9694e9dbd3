import { serveBots } from '@parlour/frame';
import * as plugins from './plugins.js';

serveBots(Object.values(plugins));
