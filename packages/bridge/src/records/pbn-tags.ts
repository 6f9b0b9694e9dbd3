// Splits a PBN file into records of tags, each with the rows that follow it.
import type { Placed } from './assemble.js';

export interface Tag extends Placed<string> {
  readonly name: string;
  readonly rows: Placed<string>[];
  /** What could not be read at this place, which has no name then. */
  readonly fault?: string;
}

// prettier-ignore
const KNOWN = [
  'Event', 'Site', 'Date', 'Board', 'West', 'North', 'East', 'South', 'Dealer', 'Vulnerable', 'Deal', 'Scoring', 'Declarer',
  'Contract', 'Result', 'Auction', 'Play', 'Note', 'Score',
];
// Programs often leave the quotes inside a value unescaped, so it runs to the quote before the bracket.
const TOKEN =
  /^%.*|;.*|\{[^}]*\}|\[\s*(\w+)\s*"((?:\\"(?!\s*\]\s*$)|.)*?)"\s*\]|\n(?:[^\S\n]*(?=\n))?|(?:"[^"\n]*"|[^\n;{[])+|[{[].*/gm;

/** The runs of tags that have no empty line and no repeated name among them. */
function* runsOf(text: string): Generator<Tag[]> {
  let [run, line, wasNewline]: [Tag[], number, boolean] = [[], 1, false];
  let last: Tag | undefined;
  const names = new Set<string>();
  for (const [token, given, value] of text.matchAll(TOKEN)) {
    const name = given && (KNOWN.find((known) => known.toLowerCase() === given.toLowerCase()) ?? given);
    const isNewline: boolean = token[0] === '\n';
    if ((isNewline && wasNewline) || (name && name !== 'Note' && names.has(name))) {
      if (run.length > 0) yield run;
      run = [];
      names.clear();
    }
    if (name) {
      names.add(name);
      run.push((last = { name, value: value!.replace(/\\(["\\])/g, '$1').trim(), line, rows: [] }));
    } else if (token[0] === '[' || (token[0] === '{' && !token.endsWith('}'))) {
      const fault =
        token[0] === '['
          ? `'${token.slice(0, 60)}' is not a tag, such as [Dealer "N"]`
          : 'a comment opens with { and is never closed';
      run.push((last = { name: '', value: '', line, rows: [], fault }));
    } else if (!/^[%;{]/.test(token) && token.trim()) last?.rows.push({ value: token.trim(), line });
    line += token.split('\n').length - 1;
    wasNewline = isNewline;
  }
  if (run.length > 0) yield run;
}

/** An empty line ends a record only if what follows repeats one of its tags, since editors add such lines. */
export function* recordsOf(text: string): Generator<Tag[]> {
  let record: Tag[] = [];
  const names = new Set<string>();
  for (const run of runsOf(text)) {
    if (run.some(({ name }) => name && name !== 'Note' && names.has(name))) {
      yield record;
      record = [];
      names.clear();
    }
    for (const tag of run) {
      record.push(tag);
      names.add(tag.name);
    }
  }
  if (record.length > 0) yield record;
}
