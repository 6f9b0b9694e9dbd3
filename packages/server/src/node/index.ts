export { serve, type RunningServer, type ServeOptions } from './serve.js';
export type { Limits } from './venue.js';
