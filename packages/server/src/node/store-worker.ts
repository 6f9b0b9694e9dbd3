import { parentEndpoint } from '@parlour/core/internal/node';
import { serveTask } from '@parlour/core/worker';
import { workerData } from 'node:worker_threads';
import { openDataFolder, type DataFolder } from './data-folder.js';
import type { Note, PlacedLine } from './store.js';

let opening: Promise<DataFolder> | undefined;

/** Any call may be the first, since a thread that has died is replaced. */
const folder = (): Promise<DataFolder> =>
  (opening ??= openDataFolder(workerData).catch((error) => ((opening = undefined), Promise.reject(error))));

const service = {
  open: async () => (await folder()).retired,
  read: async (table: string) => (await folder()).file.read(table),
  append: async (lines: readonly PlacedLine[], notes: readonly Note[]) =>
    (await folder()).file.append(lines, Date.now(), notes),
  notes: async (tables: readonly string[]) => (await folder()).file.notes(tables),
  listed: async (most: number) => (await folder()).file.listed(most),
  size: async () => (await folder()).file.size(),
  dropEmptyTables: async () => (await folder()).file.dropEmptyTables(),
  sweep: async () => (await folder()).file.sweep(),
  probe: async () => (await folder()).file.probe(),
  close: async () => (await folder()).close(),
};
export type StoreService = typeof service;

serveTask(service, parentEndpoint());
