import { parentEndpoint } from '@parlour/core/internal/node';
import { serveTask } from '@parlour/core/worker';
import { equityService } from '../odds/pool.js';

serveTask(equityService(), parentEndpoint());
