import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic({ extraEntries: { thread: 'src/node/thread.ts' } });
