export {
  anyNumber,
  ENCODING_OPTION,
  readInput,
  readText,
  runProgram,
  wholeNumber,
  withEncodingAdvice,
} from './command.js';
export { nodeThread, parentEndpoint } from './thread.js';
