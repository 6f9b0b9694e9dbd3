import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { parentPort } from 'node:worker_threads';
import { equityService } from '../odds/pool.js';

expose(equityService(), nodeEndpoint(parentPort!));
