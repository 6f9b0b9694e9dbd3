import { parentEndpoint } from '@parlour/core/internal/node';
import { serveTask } from '@parlour/core/worker';
import { openDataFolder, type DataFolder } from './data-folder.js';
import type { PlacedLine } from './store.js';

let folder: DataFolder;

const service = {
  open: async (path: string) => (folder = await openDataFolder(path)).retired,
  read: (table: string) => folder.file.read(table),
  append: (lines: readonly PlacedLine[]) => folder.file.append(lines),
  sweep: () => folder.file.sweep(),
  probe: () => folder.file.probe(),
  close: () => folder.close(),
};
export type StoreService = typeof service;

serveTask(service, parentEndpoint());
