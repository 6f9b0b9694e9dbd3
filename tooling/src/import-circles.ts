import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { filesIn } from './packages.js';

/** The files beside it that a source imports. A lazy `import()` holds nothing up, so it is left out. */
function importsOf(file: string, countsTypes: boolean): string[] {
  const whole = readFileSync(file, 'utf8').replace(/\bimport\(/g, 'lazily(');
  const text = countsTypes ? whole : whole.replace(/^\s*(import|export) type {[^}]*} from .*/gm, '');
  const scripts = file.endsWith('.svelte') ? (text.match(/<script[^]*?<\/script>/g) ?? []).join('\n') : text;
  return ts
    .preProcessFile(scripts)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')))
    .filter((path) => path !== file && existsSync(path));
}

/** Each circle of imports among a folder's sources, as `a.ts > b.ts > a.ts`. */
export function importCircles(folder: string, { countsTypes = true } = {}): string[] {
  const [circles, done] = [[] as string[], new Set<string>()];
  function visit(file: string, path: readonly string[]): void {
    if (path.includes(file)) {
      circles.push([...path.slice(path.indexOf(file)), file].map((one) => relative(folder, one)).join(' > '));
    } else if (!done.has(file)) {
      for (const next of new Set(importsOf(file, countsTypes))) visit(next, [...path, file]);
      done.add(file);
    }
  }
  for (const file of filesIn(folder).filter((path) => /\.(ts|svelte)$/.test(path))) visit(file, []);
  return circles;
}
