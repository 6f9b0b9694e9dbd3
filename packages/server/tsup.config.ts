import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic({ extraEntries: { 'bot-worker': 'src/node/bot-worker.ts' } });
