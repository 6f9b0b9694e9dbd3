import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic({ extraEntries: { 'solver.worker': 'src/node/solver.worker.ts' } });
