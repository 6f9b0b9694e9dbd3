import { parentEndpoint } from '@parlour/core/internal/node';
import { serveTask } from '@parlour/core/worker';
import { solveTable } from '../solver/solve.js';

serveTask({ solveTable }, parentEndpoint());
