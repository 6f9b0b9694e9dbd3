import { buildLogic } from '@parlour/tooling/tsup';

export default buildLogic();
