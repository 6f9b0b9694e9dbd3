import {
  readHistories,
  recordHand,
  replay,
  tableEquity,
  writeHistories,
  writeHistory,
} from '@cards/poker/history';
import { createRandom } from '@parlour/core';
import { sharedData } from '@parlour/tooling/shared-data';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { randomAction, randomHand } from './random-play.js';

const phh = (actions, rest = '') => `variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 100]
actions = ${JSON.stringify(actions.split(',').map((action) => action.trim()))}
${rest}`;
const DEAL = 'd dh p1 AsKs, d dh p2 QdQc, d dh p3 7h2c';
const WALK = `${DEAL}, p3 f, p1 f`;
const ALL_IN = `${DEAL}, p3 f, p1 cbr 100, p2 cc, d db Qs7s2h, d db 3d, d db 4s`;
const replayText = (text, options?) => readHistories(text).map((hand) => replay(hand, options));

describe.each([
  ['wsop-2023.phhs', 83, 0],
  ['simulated.phhs', 400, 65],
])('%s', (name, count, irregular) => {
  const path = sharedData(name);

  test.skipIf(!path)('replays to the recorded stacks, and again after being written and read', () => {
    const hands = readHistories(readFileSync(path));
    const again = readHistories(writeHistories(hands));
    expect(hands).toHaveLength(count);
    expect(again).toEqual(hands);
    for (const {
      fields: { finishing_stacks, ...fields },
      name,
    } of [...hands, ...again]) {
      expect(replay({ name, fields }).stacks, `hand ${name}`).toEqual(finishing_stacks);
    }
  });

  test.skipIf(!path)('has a warning on just those hands that strict rules refuse', () => {
    const hands = readHistories(readFileSync(path));
    const refused = hands.filter((hand) => replay(hand, { strict: true }).error);
    expect(refused).toHaveLength(irregular);
    expect(hands.filter((hand) => replay(hand).warnings.length > 0)).toEqual(refused);
  });
});

test('hands of every variant replay strictly from their own records', () => {
  const random = createRandom('records');
  const hands = Array.from({ length: 3300 }, (_, index) => {
    const hand = randomHand(index, random);
    while (hand.turn) hand.act(randomAction(hand, random));
    return hand;
  });
  const results = replayText(writeHistories(hands.map((hand) => recordHand(hand))), { strict: true });
  expect(results.map(({ error, stacks }) => error ?? stacks)).toEqual(hands.map(({ stacks }) => stacks));
});

test('finishing stacks are computed, and a wrong record is pointed out', () => {
  expect(replayText(phh(WALK, 'finishing_stacks = [1, 2, 297]'))).toMatchObject([
    { stacks: [99, 101, 100], warnings: [expect.stringContaining('differ')] },
  ]);
});

test('unknown cards may be shown later, and lose if they never are', () => {
  const hidden = ALL_IN.replace('AsKs', '????').replace('7h2c', '????');
  const ending = (text) => replayText(phh(hidden + text)).map(({ stacks, error }) => stacks ?? error)[0];
  expect(ending(', p1 sm AsKs, p2 sm -')).toEqual([200, 0, 100]);
  expect(ending(', p1 sm ????, p2 sm -')).toEqual([0, 200, 100]);
  expect(ending(', p1 sm AsQd')).toMatch(/Qd is repeated/);
  expect(ending('')).toEqual([0, 0, 100]);
});

test("comments and the user's own fields survive writing", () => {
  const text = `# From the final table\n${phh(`${DEAL}, # A long pause, p3 f # Too slow, p1 f`, `_note = """\n[2]\n# not a comment""" # mine\n_id = 9007199254740993\ntime = 12:30:00\n[_tags]\nseen = true`)}`;
  const [hand, ...others] = readHistories(text);
  expect(others).toEqual([]);
  expect(hand).toMatchObject({
    comments: ['From the final table', 'mine'],
    fields: { _note: '[2]\n# not a comment', _id: 9007199254740993n, _tags: { seen: true } },
  });
  expect(readHistories(writeHistory(hand))).toEqual([hand]);
  expect(readHistories(writeHistories([hand, hand]))).toEqual([hand, { ...hand, name: '2' }]);
  expect(replay(hand, { steps: true }).steps.flatMap(({ comment }) => comment ?? [])).toEqual([
    'A long pause',
    'Too slow',
  ]);
});

test('a file reads alike with a BOM, CRLF, UTF-16, other case and spare blanks', () => {
  const text = `[1]\n${phh(ALL_IN)}`;
  const files = [
    `\uFEFF${text}`,
    text.replaceAll('\n', ' \r\n\r\n'),
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    text.toUpperCase(),
    text.replaceAll(' ', '\u00a0'),
    text.toLowerCase(),
    text.replaceAll('p1 ', ' p1 \\t'),
  ];
  for (const file of files) expect(replayText(file)).toMatchObject([{ stacks: [200, 0, 100] }]);
});

test('a bad hand is named, is written back as it was, and spoils no other', () => {
  const bodies = [
    phh(`${DEAL}, p3 cbr 3`),
    "variant = 'NT\nactions = [",
    phh(WALK),
    phh(WALK).replace('min_bet', 'bet'),
    phh(`${DEAL}, p3 dance`),
    phh(WALK.replace('Qd', 'As')),
  ];
  const hands = readHistories(bodies.map((body, index) => `[${9 - index}]\n${body}\n`).join(''));
  expect(hands.map(({ name }) => name).join('')).toBe('987654');
  expect(hands.map((hand) => replay(hand).error)).toEqual([
    expect.stringMatching(
      /^action 4, 'p3 cbr 3': .*under the minimum. p3 may fold, call 2 or raise to between 4 and 100/,
    ),
    expect.stringMatching(/^line 10, .*not valid TOML/),
    undefined,
    "'min_bet' is missing",
    expect.stringMatching(/^action 4, 'p3 dance': Unknown action/),
    expect.stringMatching(/^action 2, .*As is repeated/),
  ]);
  expect(writeHistories(hands)).toContain(`[8]\n${bodies[1]}\n`);
  expect(() => readHistories('\n# nothing\n')).toThrow(/no hand/);
});

test('a short all-in after a raise, and a wrong fixed bet, are errors under any reading', () => {
  const short = phh(`${DEAL}, p3 cbr 20, p1 cbr 25, p2 cc, p3 cbr 100, p2 f`).replace('[100,', '[25,');
  const fixed = phh(`${DEAL}, p3 cbr 5, p1 f, p2 f`, 'small_bet = 2\nbig_bet = 4').replace('NT', 'FT');
  expect(replayText(short)[0].error).toMatch(/does not reopen/);
  expect(replayText(fixed)[0].error).toMatch(/size of a bet is fixed/);
});

test('equity at a step counts folded cards as dead', () => {
  const [{ steps, variant }] = replayText(phh(ALL_IN), { steps: true });
  // On the turn, 42 cards are unseen. Nine are spades, but the two and the three fill the queens up.
  const { equities, exact } = tableEquity(steps[8].view, variant);
  expect([exact, equities[2]]).toEqual([true, 0]);
  expect(equities[0]).toBeCloseTo(7 / 42, 12);
  const sampled = tableEquity(steps[8].view, { ...variant, rankings: ['high', 'high'] });
  expect(sampled.exact).toBe(false);
  expect(Math.abs(sampled.equities[0] - 7 / 42)).toBeLessThan(0.025);
});

test('in every variant, the equities make up one pot', () => {
  const random = createRandom('equities');
  for (let index = 0; index < 11; index++) {
    const hand = randomHand(index, random);
    for (const viewer of ['all', 0]) {
      expect(
        tableEquity(hand.view(viewer), hand.variant).equities.reduce((sum, share) => sum + share),
      ).toBeCloseTo(1, 9);
    }
  }
});

describe('the poker command', () => {
  const bin = fileURLToPath(new URL('../bin/poker.js', import.meta.url));
  const run = (args, input?) => spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8' });

  test('names a hand', () =>
    expect(run(['eval', 'As Ks Qs Js Ts'])).toMatchObject({
      status: 0,
      stdout: 'Royal flush\nAs Ks Qs Js Ts\n',
    }));

  test('gives equities as fractions', () => {
    const { equities } = JSON.parse(
      run('equity AsKs QdQc --board Qs7s2h3d --dead Ts --exact --json'.split(' ')).stdout,
    );
    expect(equities).toEqual([6 / 43, 37 / 43]);
  });

  test('names the cause of an error, with no stack trace', () => {
    expect(run(['equity', 'AsAh', 'AsKh'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'poker: As is repeated: a card can be used only once\n',
    });
    expect(run(['replay', 'absent.phh'])).toMatchObject({
      status: 1,
      stderr: "poker: absent.phh can't be read: there is no such file\n",
    });
  });

  test('replays the good hands of a file, and fails for the bad one', () => {
    const { status, stdout, stderr } = run(
      ['replay', '-', '--json'],
      `[1]\n${phh(`${DEAL}, p1 f`)}\n[2]\n${phh(WALK)}`,
    );
    expect(JSON.parse(stdout).map((hand) => hand.finishing_stacks)).toEqual([null, [99, 101, 100]]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("hand 1: action 4, 'p1 f'")]);
  });
});
