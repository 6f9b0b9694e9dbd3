import { serveTask } from '@parlour/core/worker';
import { solverService } from './solver-service.js';

serveTask(solverService);
