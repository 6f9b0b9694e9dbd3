import { parentEndpoint } from '@parlour/core/internal/node';
import { workerData } from 'node:worker_threads';
import { serveSolver } from '../worker.js';
import { diskCache } from './disk-cache.js';

serveSolver(diskCache(workerData.cacheFolder), parentEndpoint());
