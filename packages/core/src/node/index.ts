export { readInput, runProgram } from './command.js';
export { nodeThread, parentEndpoint } from './thread.js';
