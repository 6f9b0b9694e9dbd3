import { parentPort, workerData } from 'node:worker_threads';
import { serveSolver } from '../worker.js';
import { diskCache } from './disk-cache.js';
import { endpointOf } from './endpoint.js';

serveSolver(diskCache(workerData.cacheFolder), endpointOf(parentPort!));
