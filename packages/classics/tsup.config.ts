import { buildLogic } from '@parlour/tooling/tsup';

// Pages with an import map name only the core and the deck beside this package, so the engine is built in.
export default { ...buildLogic(), noExternal: ['@cards/patience'] };
