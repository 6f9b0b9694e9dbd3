import { readdirSync, readFileSync } from 'node:fs';
import { check, compile, completionsAt, formatProblem, nameAt } from '@cards/spoke';
import { sources } from '@cards/spoke/games';
import { describe, expect, test } from 'vitest';
import { main, outputOf, verify } from './examples.js';

const folder = new URL('language/', import.meta.url);

describe.each(readdirSync(folder))('%s', (group) => {
  for (const file of readdirSync(new URL(group, folder))) {
    test(file.replace('.spoke', '').replaceAll('-', ' '), () => {
      const source = readFileSync(new URL(`${group}/${file}`, folder), 'utf8');
      expect(source).toMatch(/# (=>|error:|fails:) /);
      verify(source);
    });
  }
});

test.each<[string, (text: string) => string | Uint8Array]>([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['trailing blanks and blank lines', (text) => text.replaceAll('\n', ' \t\n   \n')],
  ['four spaces', (text) => text.replaceAll('\t', '    ')],
  ['two spaces', (text) => text.replaceAll('\t', '  ')],
  ['no-break spaces', (text) => text.replaceAll('\t', '\u00a0 ')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['no last line end', (text) => text.trimEnd()],
])('a file with %s plays like a clean one', (_, save) => {
  expect(outputOf(save(sources.sevens))).toEqual(outputOf(sources.sevens));
});

test('an error has its file, line, column, the line itself and a suggestion', () => {
  const [problem] = check(main('card=create Card(1,CardType.Club)\nprint(card.valeu)'), {
    file: 'sevens.spoke',
  });
  expect(formatProblem(problem!).split('\n')).toEqual([
    "sevens.spoke:4:14: 'Card' has no field 'valeu'; did you mean 'value'?",
    '4 |         print(card.valeu)',
    '  |                    ^^^^^',
  ]);
});

test('a game is named by its About, or else by its file', () => {
  expect(compile(main('print(1)'), { file: 'games/Old Maid.spoke' }).about).toMatchObject({
    id: 'old-maid',
    title: 'Old Maid',
    seats: { min: 2, max: 6, default: 4 },
  });
  expect(compile(`enum About\n\tSeats=3\n${main('print(1)')}`).about.seats).toEqual({
    min: 3,
    max: 3,
    default: 3,
  });
  verify(`enum About\n\tTitel="a" # error: 'Title'\n\tMinSeats=0 # error: from 1 to 10\n${main('print(1)')}`);
});

describe('in an editor', () => {
  const at = (marked: string) => [marked.replace('§', ''), marked.indexOf('§')] as const;
  const offered = (body: string) => completionsAt(...at(main(body))).map(({ name }) => name);

  test('a name shows its inferred type', () => {
    const source = 'class Main\n\tdef half(n)\n\t\treturn n/2\n\tdef ()\n\t\tx=[half(0.5)]\n\t\toops(';
    const shown = (word: string) => nameAt(source, source.indexOf(word))?.signature;
    expect(['half', 'n/2', 'x='].map(shown)).toEqual(['half(float n): float', 'float n', 'float[] x']);
  });

  test('a dot offers the members of what is before it, even in an unfinished line', () => {
    const game = 'game=create CardGame(52,0)\n';
    expect(offered(`${game}print(game.deck.cards[0].§`)).toEqual(
      expect.arrayContaining(['faceUp', 'getFullName']),
    );
    expect(offered(`${game}if game.users.le§`)).toContain('length');
    expect(offered('x=Order.§')).toEqual(['NoOrder', 'Ascending', 'Descending']);
    expect(offered('x=create TableSpace(){§}')).toContain('drawCardsBent');
  });

  test('elsewhere the names in reach are offered', () => {
    const names = offered('outer=1\nif true\n\tinner=2\nprint(§)');
    expect(names).toEqual(expect.arrayContaining(['outer', 'askQuestion', 'CardGame']));
    expect(names.filter((name) => name === 'inner' || name.startsWith('_'))).toEqual([]);
  });
});
