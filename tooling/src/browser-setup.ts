import type { TestProject } from 'vitest/node';
import { servePlayground } from './site.js';

declare module 'vitest' {
  export interface ProvidedContext {
    playground: { url: string; folder: string };
  }
}

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const { url, folder, close } = await servePlayground();
  project.provide('playground', { url, folder });
  return close;
}
