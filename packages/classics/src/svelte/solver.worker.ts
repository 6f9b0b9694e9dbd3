import { solveFreeCell } from '@cards/classics';
import { serveTask } from '@parlour/core/worker';

serveTask({ solveFreeCell });
