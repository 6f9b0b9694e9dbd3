import type { TestProject } from 'vitest/node';
import { cleanUp, temporaryFolder } from './processes.js';

declare module 'vitest' {
  export interface ProvidedContext {
    runFolder: string;
  }
}

/** Gives all test files one folder outside the checkout, for what is made once in a run. */
export default function setup(project: TestProject): () => Promise<void> {
  project.provide('runFolder', temporaryFolder());
  return cleanUp;
}
