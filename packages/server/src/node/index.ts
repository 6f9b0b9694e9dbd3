export { serve, type RunningServer, type ServeOptions } from './serve.js';
export type { Limits } from './table-host.js';
