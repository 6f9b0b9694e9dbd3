import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a reference file kept beside the checkout. When it is absent, says so and gives undefined. */
export function sharedData(name: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
  if (existsSync(path)) return path;
  console.warn(`Skipping what needs ../shared/data/${name}: the file is absent.`);
  return undefined;
}
