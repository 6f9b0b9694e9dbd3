import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic({ extraEntries: { 'equity.worker': 'src/node/equity.worker.ts' } });
