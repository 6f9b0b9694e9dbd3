import { serveTask } from '@parlour/core/worker';
import { Session } from './session.js';

serveTask(new Session());
