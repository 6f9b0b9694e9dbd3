export { toSpoke } from './to-spoke.js';
export { toTypeScript } from './to-typescript.js';
