import { parentEndpoint } from '@parlour/core/internal/node';
import { serveTask } from '@parlour/core/worker';
import { workerData } from 'node:worker_threads';
import { playJobOn, type Job } from '../playtest.js';
import { loadSubject } from './source.js';

const run = (job: Job, onlife: (deal: number) => void): Promise<unknown> =>
  playJobOn(() => loadSubject(workerData), job, onlife);

serveTask({ run }, parentEndpoint());
