// Translation files, which lie in a folder `languages` beside a file of games.
import type { Translation } from '@parlour/core';
import { checkTranslation } from '@parlour/core/internal';
import { readText } from '@parlour/core/internal/node';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const MOST_MEGABYTES = 4;
const FAULTS: Readonly<Record<string, string>> = {
  PropertyNameExpected: 'a phrase in double quotes is expected; the last one takes no comma after it',
  InvalidCommentToken: 'it can have no comments',
  InvalidSymbol: 'text must stand between straight double quotes',
};

export const folderBeside = (games: string): string => relative('.', join(dirname(games), 'languages'));

/** A language's tag in its usual spelling: `pt_br` gives `pt-BR`. */
export function readTag(given: string): string {
  const tag = given.replaceAll('_', '-');
  try {
    if (/^[a-z]{2,3}(-|$)/i.test(tag)) return Intl.getCanonicalLocales(tag)[0]!;
  } catch {
    // It is refused below.
  }
  throw new RangeError(`'${given}' is no language tag; write one such as de, fr or pt-BR`);
}

/** `JSON.parse` would name no line, and would drop one of two translations of a phrase in silence. */
function checkSyntax(text: string, file: string): void {
  const lines = new Map<string, number>();
  visit(
    text,
    {
      onError(code, _offset, _length, line, column) {
        const name = printParseErrorCode(code);
        const fault = FAULTS[name] ?? name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
        throw new SyntaxError(`${file}:${line + 1}:${column + 1}: this is not JSON: ${fault}`);
      },
      onObjectProperty(key, _offset, _length, line, _column, path) {
        if (path().length > 0) return;
        if (lines.has(key))
          throw new SyntaxError(
            `${file}:${line + 1}: ${JSON.stringify(key)} is on line ${lines.get(key)} too; keep one`,
          );
        lines.set(key, line + 1);
      },
    },
    { disallowComments: true },
  );
}

export function readTranslation(file: string, encoding?: string): Translation {
  const text = readText(file, encoding, MOST_MEGABYTES);
  checkSyntax(text, file);
  return checkTranslation(JSON.parse(text), file);
}

/** The files in the folder beside some games, by their tags. */
export function filesBeside(games: string): Map<string, string> {
  const folder = folderBeside(games);
  const files = new Map<string, string>();
  for (const name of existsSync(folder)
    ? readdirSync(folder).filter((one) => /^[^.].*\.json$/.test(one))
    : []) {
    const path = join(folder, name);
    let tag: string;
    try {
      tag = readTag(name.slice(0, -'.json'.length));
    } catch (cause) {
      throw new RangeError(`${path} must be named for its language, as de.json and pt-BR.json are`, {
        cause,
      });
    }
    if (files.has(tag))
      throw new RangeError(`${files.get(tag)} and ${path} are for the same language; keep one`);
    files.set(tag, path);
  }
  return files;
}

/** `onsource` hears of the folder and of each file, so that a server can follow them. */
export function translationsBeside(
  games: string,
  onsource: (file: string) => void,
): Record<string, Translation> {
  onsource(folderBeside(games));
  return Object.fromEntries(
    [...filesBeside(games)].map(([tag, path]) => (onsource(path), [tag, readTranslation(path)])),
  );
}
