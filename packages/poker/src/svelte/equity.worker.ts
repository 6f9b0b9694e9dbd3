import { equityService } from '@cards/poker/pool';
import { serveTask } from '@parlour/core/worker';

serveTask(equityService());
