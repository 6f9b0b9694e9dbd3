import { serveSolver } from '@puzzles/sliding/worker';
import { createStore, get, set } from 'idb-keyval';

const store = createStore('parlour-sliding', 'tables');

serveSolver({ get: async (key) => get(key, store), set: async (key, bytes) => set(key, bytes, store) });
