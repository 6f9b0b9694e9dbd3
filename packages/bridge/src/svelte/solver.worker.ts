import { solveCards, solveTable } from '@cards/bridge/solver';
import { serveTask } from '@parlour/core/worker';

serveTask({ solveCards, solveTable });
