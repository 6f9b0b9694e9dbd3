import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic({
  extraEntries: { 'game-worker': 'src/node/game-worker.ts', 'store-worker': 'src/node/store-worker.ts' },
});
