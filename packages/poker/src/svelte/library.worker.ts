import { serveTask } from '@parlour/core/worker';
import { HandLibrary } from './hand-library.js';

serveTask(new HandLibrary());
