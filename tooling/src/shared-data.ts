import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file in `../shared`, beside the checkout. When it is absent, says so and gives undefined. */
export function sharedFile(name: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  if (existsSync(path)) return path;
  console.warn(`Skipping what needs ../shared/${name}: the file is absent.`);
  return undefined;
}

export const sharedData = (name: string): string | undefined => sharedFile(`data/${name}`);
