import { readHistories, replay, Stats, writeHistories } from '@cards/poker/history';
import { sharedData, sharedFile } from '@parlour/tooling/shared-data';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CASH, GG, STEAL, TOURNAMENT } from './stars-hands.js';

const bin = fileURLToPath(new URL('../bin/poker.js', import.meta.url));
const run = (args, input?) => spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8' });
const replayAll = (file) => readHistories(file).map((hand) => replay(hand));
const replayOne = (file) => replayAll(file)[0];

describe('49 hands from PokerStars', () => {
  const path = sharedData('pokerstars.txt');

  test.skipIf(!path)('give the stacks and the rake of their text, and again as PHH', () => {
    const rows = readFileSync(sharedData('pokerstars.tsv'), 'utf8').trim().split('\n').slice(1);
    const expected = rows
      .map((row) => row.split('\t'))
      .map(([hand, rake, stacks]) => [hand, Number(rake), stacks.split(' ').map(Number)]);
    expect(expected).toHaveLength(49);
    for (const { stdout } of [
      run(['replay', path, '--json']),
      run(['replay', '-', '--json'], run(['convert', path]).stdout),
    ]) {
      const hands = JSON.parse(stdout);
      expect(hands.map(({ hand, rake = 0, stacks_by_seat }) => [hand, rake, stacks_by_seat])).toEqual(
        expected,
      );
      // This one has the five of diamonds both on the board and in a hand.
      expect(hands.filter(({ warnings }) => warnings).map(({ hand }) => hand)).toEqual(['1057']);
    }
  });

  test.skipIf(!path)('each get a warning when a winner’s cards are changed for worse ones', () => {
    let changed = 0;
    for (const text of readFileSync(path, 'utf8').split(/^(?=PokerStars)/m)) {
      const cards = /showed \[(.*?)\] and won/.exec(text)?.[1];
      if (!cards) continue;
      const free = [...'23456789TJQ']
        .flatMap((rank) => [...'cdhs'].map((suit) => rank + suit))
        .filter((card) => !text.includes(card) && !cards.includes(card[0]));
      const others = cards.split(' ').map((_, place) => free[5 * place]);
      expect(replayOne(text.replaceAll(cards, others.join(' '))).warnings, text).not.toEqual([]);
      changed++;
    }
    expect(changed).toBeGreaterThan(15);
  });
});

describe('the text of PokerStars', () => {
  test('has dead blinds, chat, players who sit out and names that look like actions', () => {
    const [hand] = readHistories(CASH);
    expect(hand.fields).toMatchObject({
      players: ['Ann: folds', 'Cy', 'Di', 'Ann'],
      currency: 'EUR',
      antes: [0, 0, 0.05, 0],
    });
    expect(hand.fields.actions).toContain('# Di said, "Ann: folds"');
    expect(replay(hand)).toMatchObject({
      stacks: [19.95, 16.04, 9.85, 1.8],
      pot: 16.8,
      rake: 0.76,
      warnings: [],
    });
  });

  test('has tournaments, with antes and a big blind that is all in', () =>
    expect(replayOne(TOURNAMENT)).toMatchObject({ stacks: [1580, 0, 1990], warnings: [] }));

  test('does not decide who wins', () => {
    const { winnings, warnings } = replayOne(CASH.replaceAll('Ks Kh', 'Qs Qh'));
    expect(winnings).toEqual([0, 0, 0, 16.04]);
    expect(warnings.join()).toMatch(
      /make a pair of queens.*the record pays Cy 16.04, but the dealer pays Ann 16.04/,
    );
  });

  test('may have a player cash out', () => {
    const text = CASH.replace(
      'Cy collected €16.04 from pot',
      'Cy cashed out the hand for €15.16 | Cash Out Fee €0.15',
    );
    expect(replayOne(text)).toMatchObject({ stacks: [19.95, 15.16, 9.85, 1.8], warnings: [] });
  });

  test('that stops early is replayed as far as it goes', () =>
    expect(replayOne(CASH.slice(0, CASH.indexOf('Ann: bets')))).toMatchObject({
      unfinished: true,
      pot: 1,
      stacks: [19.95, 7.9, 9.85, 9.7],
    }));

  test('names a hand that is damaged or of another game, and a line that is strange', () => {
    const text = `Your hands, as requested\n\n${CASH}${STEAL.replace('PokerStars', 'okerStars')}${CASH.replace("Hold'em No", 'Razz')}${STEAL.replace('Cy: folds', 'Cy: dances\nCy: folds')}`;
    for (const file of [text, writeHistories(readHistories(text))]) {
      expect(replayAll(file).map(({ error, warnings }) => error ?? warnings.join())).toEqual([
        expect.stringMatching(/^line 38 was not understood/),
        expect.stringMatching(/^line 39: this hand has lost its first line/),
        expect.stringMatching(/^line 52: only hold'em and Omaha/),
        "line 95 was not understood: 'Cy: dances'",
      ]);
    }
  });

  test('reads alike in UTF-16, with CRLF, and when it is long and joined from files with BOMs', () => {
    const one = `\uFEFF${CASH.replaceAll('\n', '\r\n').trim()}`;
    const results = [...replayAll(Buffer.from(one, 'utf16le')), ...replayAll(Buffer.from(one.repeat(200)))];
    expect(results).toEqual(Array(201).fill(replayOne(CASH)));
  });
});

test.for([
  ['stars-blind-all-in-on-ante', [3230, 3780, 0]],
  ['stars-raise-over-all-in', [0, 129, 19]],
  ['stars-all-in-folds', [2360, 2200, 0]],
  ['stars-rupees', [1015, 845.5, 390]],
  ['stars-no-uncalled-line', [203, 149, 78]],
  ['other-room', [9.95, 12.05]],
])('the shared case %s ends with %j, and no warning', ([name, stacks], { skip }) => {
  const { stdout, stderr } = run(['replay', sharedFile(`cases/${name}.txt`) ?? skip(), '--json']);
  expect([JSON.parse(stdout)[0].stacks_by_seat, stderr]).toEqual([stacks, '']);
});

test('an uncalled bet with no line of its own may be left out of the pot, or counted as won', () => {
  const text = STEAL.replace(/Uncalled.*\n/, '');
  for (const one of [
    text,
    text.replace('collected €0.20', 'collected €0.40').replace('pot €0.20', 'pot €0.40'),
  ])
    expect(replayOne(one)).toMatchObject({ stacks: [9.9, 10.1], warnings: [] });
});

describe('the text of GGPoker', () => {
  test('has cash drops, straddles, jackpots and cash-outs, and is the same as PHH', () => {
    for (const file of [GG, writeHistories(readHistories(GG))])
      expect(replayOne(file)).toMatchObject({ stacks: [98.5, 30, 98], pot: 112, rake: 4, warnings: [] });
  });

  test.each([
    [
      "Tournament #9, Daily $5 Hold'em No Limit - Level7(350/700(100))",
      { variant: 'NT', event: 'Tournament #9' },
    ],
    ['PLO-5 ($0.5/$1)', { variant: 'PO5', venue: 'GGPoker', hand: 'RC14' }],
  ])('may start with %s', (game, fields) =>
    expect(readHistories(GG.replace(/Hold'em.*?\)/, () => game))[0].fields).toMatchObject(fields),
  );
});

test.each([
  ['Winamax', 'Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit (0.01€/0.02€)'],
  ['partypoker', '***** Hand History for Game 1 *****'],
  ['888poker', '#Game No : 1\n***** 888poker Hand History for Game 1 *****'],
  ['Full Tilt Poker', "Full Tilt Poker Game #1: Table Oak - $1/$2 - No Limit Hold'em"],
  ['CoinPoker', "CoinPoker Hand #1: Hold'em No Limit (0.01/0.02 )\nTable 'Oak' 7-max Seat #1 is the button"],
])('a hand from %s is refused by name, and spoils no other', (room, head) =>
  expect(replayAll(`${head}\nSeat 1: Ann (2)\n\n${STEAL}`).map(({ error }) => error)).toEqual([
    expect.stringContaining(`from ${room}, whose format is not read`),
    undefined,
  ]),
);

test('a file that is not UTF-8 is refused with its line, until its encoding is named', () => {
  const file = Buffer.from(STEAL.replaceAll('€', '\x80'), 'latin1');
  expect(run(['replay', '-'], Buffer.concat([Buffer.from(CASH.repeat(100)), file])).stderr).toMatch(
    /line 3501 is not UTF-8.*--encoding/,
  );
  expect(run(['stats', '-', '--encoding', 'windows-1252'], file).stdout).toMatch(/Ann +EUR/);
});

describe('PHH from online play', () => {
  const online = sharedData('../cases/online.phhs');
  const phh = (actions, rest = '') =>
    `variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [inf, inf]\nactions = ${JSON.stringify(actions.split(', '))}\n${rest}`;
  const RUNOUT = 'd dh p1 ????, d dh p2 ????, p2 cbr 50, p1 cc, d db Kd7c2d, d db 3c, d db 9h';

  test.skipIf(!online)('has cents, unknown stacks, unknown cards and unfinished hands', () =>
    expect(replayAll(readFileSync(online))).toMatchObject([
      { stacks: [201.3, 80.6, 197], warnings: [] },
      { stacks: [50.6, 133.29, 190.32], warnings: [] },
      { results: [-1, -2, 3], stacks: [Infinity, Infinity, Infinity] },
      { stacks: [100, 100, 100], warnings: [expect.stringContaining('share the pot')] },
      { unfinished: true, stacks: [94, 98, 94] },
    ]),
  );

  test.skipIf(!online)('loses no hand of a joined file', () => {
    const hands = readHistories(readFileSync(sharedData('../cases/joined.phhs')));
    expect(hands.map((hand) => [hand.name, replay(hand).stacks])).toEqual(
      ['1', '1', '1.2', '2'].map((name) => [name, [101, 99]]),
    );
  });

  test('may be single hands joined with no headings', () =>
    expect(
      replayAll(phh('d dh p1 ????, d dh p2 ????, p2 f').repeat(3)).map(({ results }) => results),
    ).toEqual(Array(3).fill([1, -1])));

  test('gives its rake by its winnings', () =>
    expect(replayOne(phh(`${RUNOUT}, p1 sm AsAh, p2 sm QsQh`, 'winnings = [97.15, 0]'))).toMatchObject({
      results: [47.15, -50],
      rake: 2.85,
      warnings: [],
    }));

  test.each([
    ['p1 sm 3h2h, p2 sm ????', 'winnings = [0, 197]', [-100, 97]],
    ['p1 sm 3h2h', 'winnings = [0, 197]', [-100, 97]],
    ['p1 sm ????, p2 sm ????', 'finishing_stacks = [0, 200]', [-100, 100]],
    ['p1 sm AsAh, p2 sm QsQh', 'finishing_stacks = [197, 0]', [97, -100]],
    ['p1 sm AsAh, p2 sm AcAd', 'winnings = [98, 99]', [-2, -1]],
  ])('with %s, goes by its %s', (showdown, record, results) => {
    const text = phh(`${RUNOUT.replace('50', '100')}, ${showdown}`, record).replace('inf, inf', '100, 100');
    const { steps, ...played } = replay(readHistories(text)[0], { steps: true });
    expect(played).toMatchObject({ results, warnings: [] });
    const winners = steps.at(-1).view.awards.map(({ player }) => player);
    expect(winners).toEqual([0, 1].filter((player) => results[player] > -100));
    const { players } = new Stats(readHistories(text));
    expect(['p1', 'p2'].map((name) => players.find(({ player }) => player === name).net)).toEqual(results);
  });

  test('is not counted where nothing says who won', () =>
    expect(new Stats(readHistories(phh(`${RUNOUT}, p1 sm ????, p2 sm QsQh`))).players).toEqual([]));

  test('keeps symbols, tournaments and play money apart', () => {
    const marks = ["currency_symbol = '$'", "currency_symbol = '€'", "currency = 'USD'\nlevel = 3", ''];
    const text = marks.map((mark) => phh('d dh p1 ????, d dh p2 ????, p2 f', `${mark}\n`)).join('');
    const { players } = new Stats(readHistories(text + STEAL.replaceAll('€', '')));
    expect(players.filter(({ net }) => net > 0).map(({ currency }) => currency)).toEqual([
      'USD',
      'EUR',
      'tournament chips',
      'chips',
      'play money',
    ]);
  });

  test('never lets a known hand beat an unknown one in silence', () =>
    expect(replayOne(phh(`${RUNOUT}, p1 sm ????, p2 sm QsQh`)).warnings).toEqual([
      'the cards of p1 are not known, so the pot goes to p2',
    ]));
});

describe('statistics', () => {
  const file = CASH + STEAL + TOURNAMENT;

  test('keep each currency apart, and pay an all-in by its odds', () => {
    const stats = new Stats(readHistories(file));
    const of = (player, currency) =>
      stats.players.find((row) => row.player === player && row.currency === currency);
    // Two of 44 rivers save the aces: 16.04 × 2/44 − 8.30, and then 0.10 from the steal.
    expect(of('Ann', 'EUR')).toEqual({
      player: 'Ann',
      currency: 'EUR',
      hands: 2,
      net: -8.2,
      bb100: -4100,
      vpip: 1,
      pfr: 1,
      allInEv: -7.47,
    });
    expect(of('Cy', 'EUR')).toMatchObject({ net: 7.64, vpip: 0.5, pfr: 0, allInEv: 6.91 });
    expect(of('Di', 'EUR')).toMatchObject({ net: -0.15, vpip: 0 });
    expect(of('Ann', 'tournament chips')).toMatchObject({ hands: 1, net: 80, bb100: 80 });
    expect(stats.graph(of('Ann', 'EUR')).map(({ net }) => net)).toEqual([0, -8.3, -8.2]);
  });

  test('count a hand once, though it comes again as PHH or from another player', () => {
    const again = writeHistories(readHistories(file)) + CASH.replace('Ann [As Ah]', 'Cy [Ks Kh]');
    const stats = new Stats(readHistories(file + again));
    expect([stats.players, stats.repeats]).toEqual([new Stats(readHistories(file)).players, 4]);
    expect(run(['stats', '-'], file + file).stderr).toBe('3 repeated hands are counted only once\n');
  });

  test('are printed with a graph, and say which hands were left out', () => {
    const { stdout, stderr } = run(['stats', '-', '--player', 'Ann'], file + CASH.slice(0, 500));
    expect(stdout).toMatch(/Ann +EUR +2 +-8.20 +-4100.0 +100.0% +100.0% +-7.47[^]*●/);
    expect(stderr).toContain('1 hand is not counted');
  });
});
