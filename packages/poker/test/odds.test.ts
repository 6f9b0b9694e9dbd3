import { standardDeck, strippedDeck } from '@cards/deck';
import { equity, formatRange, parseRange, winners } from '@cards/poker';
import { equityAsync } from '@cards/poker/node';
import { sharedData } from '@parlour/tooling/shared-data';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { randomHands, subsets } from './slow-model.js';

const reference = sharedData('equities.tsv');
const expectClose = (actual, expected, within) => {
  expect(actual).toHaveLength(expected.length);
  actual.forEach((value, index) => expect(Math.abs(value - expected[index])).toBeLessThanOrEqual(within));
};

/** Every choice of hands on every board, one at a time. */
function bruteForce(ranges, board, deck, rules = {}) {
  const shares = ranges.map(() => 0);
  let [total, deals] = [0, 0];
  const choices = ranges
    .map(parseRange)
    .reduce((sets, range) => sets.flatMap((set) => range.map((combo) => [...set, combo])), [[]]);
  for (const combos of choices) {
    const used = [...board, ...combos.flatMap(({ cards }) => cards)];
    if (new Set(used).size < used.length || used.some((card) => !deck.includes(card))) continue;
    const weight = combos.reduce((product, combo) => product * combo.weight, 1);
    for (const rest of subsets(
      deck.filter((card) => !used.includes(card)),
      5 - board.length,
    )) {
      const best = winners(
        combos.map(({ cards }) => cards),
        { ...rules, board: [...board, ...rest] },
      );
      for (const player of best) shares[player] += weight / best.length;
      total += weight;
      deals++;
    }
  }
  return { equities: shares.map((share) => share / total), deals };
}

describe('exact equity', () => {
  test.skipIf(!reference)('agrees with OMPEval to 1e-7', () => {
    const rows = readFileSync(reference, 'utf8').trim().split('\n').slice(1);
    expect(rows.length).toBeGreaterThan(10);
    for (const [players, board, dead, expected] of rows.map((row) => row.split('\t'))) {
      const result = equity(players.split('|'), { board, dead });
      expect(result.exact).toBe(true);
      expectClose(result.equities, expected.split(' ').map(Number), 1e-7);
    }
  });

  test.each([
    ['holdem', 2, 2],
    ['holdem', 2, 10],
    ['short-deck', 2, 3],
    ['omaha', 4, 3],
    ['omaha', 6, 2],
  ])('agrees with dealing every board: %s, %i cards, %i players', (game, size, players) => {
    const full = game === 'short-deck' ? strippedDeck(36) : standardDeck();
    const rules = { omaha: game === 'omaha', ranking: game === 'short-deck' ? game : 'high' };
    for (const known of [0, 1, 3, 4, 5]) {
      // Most of the deck is dead, to keep the boards few. With three suits, flushes are common.
      for (const deck of randomHands(
        2,
        players * size + known + 10,
        full.filter((card) => card[1] !== 'c'),
        known,
      )) {
        const hands = Array.from({ length: players }, (_, i) =>
          deck.slice(i * size, (i + 1) * size).join(''),
        );
        const board = deck.slice(deck.length - known);
        const result = equity(hands, { game, board, dead: full.filter((card) => !deck.includes(card)) });
        const expected = bruteForce(hands, board, deck, rules);
        expectClose(result.equities, expected.equities, 1e-12);
        expect(result.deals).toBe(expected.deals);
      }
    }
  });

  test.each([
    [
      ['AA:0.25,AKs,KK', 'AK:0.5,QQ,JTs'],
      ['Ks', '7s', '2s', 'Qs'],
    ],
    [
      ['22+,AT+:0.3', '77+:0.6,A2s+,KQ'],
      ['Ks', '7s', '2s', 'Qd', '7d'],
    ],
    [
      ['AA,KQs:0.5', 'AKs', 'QQ:2,JTs'],
      ['Kh', '7h', '2h', '3h'],
    ],
  ])('agrees with dealing every hand of %j', (ranges, board) => {
    const [result, expected] = [equity(ranges, { board }), bruteForce(ranges, board, standardDeck())];
    expectClose(result.equities, expected.equities, 1e-12);
    expect(result.deals).toBe(expected.deals);
  });

  test('a range against itself has half the pot', () => {
    const { equities, exact, deals } = equity(['random', 'random'], { board: 'As Ks 2s' });
    expectClose(equities, [0.5, 0.5], 1e-12);
    expect([exact, deals]).toEqual([true, 1176 * 1081 * 990]);
  });

  test('equity is the wins and a share of the ties', () => {
    const { equities, wins, ties, errors } = equity(['AhKd', ['Ac', 'Ks']]);
    expect(equities[0]).toBeCloseTo(wins[0] + ties[0] / 2, 12);
    expect(errors).toEqual([0, 0]);
  });
});

describe('sampled equity', () => {
  test.each([
    [['AA:0.2,72o', 'AK,QQ', 'JTs'], { board: 'Ts 7d 2c' }],
    [['AsAhKsKh', 'random'], { board: 'Ts 9s 2c 3d 7h' }],
    [['AK', 'random'], { game: 'short-deck', board: 'Ts 9s 6c' }],
    [['AA,KK:0.01', 'AA,QQ:0.001', 'AA:9,JJ:0.002', 'AA,T9s:0.003'], { board: 'Ts 7d 2c 8h' }],
  ])('lies within four standard errors of the truth: %j', (hands, options) => {
    const sample = equity(hands, { ...options, exact: false, trials: 40_000 });
    equity(hands, { ...options, exact: true }).equities.forEach((truth, player) => {
      expect(Math.abs(sample.equities[player] - truth)).toBeLessThan(4 * sample.errors[player]);
      expect(sample.errors[player]).toBeLessThan(0.02);
    });
  });

  test('the stated error is the spread between seeds', () => {
    const samples = Array.from({ length: 200 }, (_, seed) =>
      equity(['AsKs', 'QdQc'], { exact: false, trials: 1000, seed }),
    );
    const spread = Math.sqrt(
      samples.reduce((sum, { equities }) => sum + (equities[0] - 0.46214457) ** 2, 0) / 200,
    );
    expect(spread / samples[0].errors[0]).toBeCloseTo(1, 0.5);
  });

  test('ten players who each hold a big pair can be sampled', () => {
    const { equities, exact } = equity(Array(10).fill('TT+'), { trials: 20_000 });
    expect(exact).toBe(false);
    expectClose(equities, Array(10).fill(0.1), 0.01);
  });
});

describe('workers', () => {
  test.each([
    [['AA', 'random', 'random'], { trials: 110_001, seed: 'x' }],
    [['QQ+,AKs:0.3', '22+,AJo+'], {}],
  ])('give the very same answer, and report progress: %j', async (hands, options) => {
    const progress = [];
    expect(
      await equityAsync(hands, { ...options, workers: 2, onProgress: (done) => progress.push(done) }),
    ).toEqual(equity(hands, options));
    expect(progress.length).toBeGreaterThan(1);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  test('stop when they are cancelled', async () => {
    const controller = new AbortController();
    const work = equityAsync(['random', 'random'], {
      exact: true,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(work).rejects.toMatchObject({ name: 'AbortError' });
  });
});

describe('ranges', () => {
  test.each([
    ['QQ+,AKs', 22],
    ['A5s-A2s', 16],
    ['random', 1326],
    ['ATo+', 48],
    ['88-55', 24],
    ['T9s-65s', 20],
    ['aks ka, 1010', 22],
    ['As Kd', 1],
    ['AsKd QsQd', 2],
    ['AK,AKo:0', 4],
    ['JK', 16],
  ])('%s has %i hands', (text, count) => expect(parseRange(text)).toHaveLength(count));

  test('a range survives being written and read', () => {
    const terms = fc.constantFrom(
      'TT+',
      '55-22:0.5',
      'A2s+',
      'K9o+:25%',
      'AsKs:0.1',
      '76',
      'QhQd:0',
      'random:0.5',
      'T9s-54s',
    );
    const sorted = (combos) => combos.map(({ cards, weight }) => `${cards} ${weight}`).sort();
    fc.assert(
      fc.property(fc.array(terms), (list) => {
        const combos = parseRange(list.join(', '));
        expect(sorted(parseRange(formatRange(combos)))).toEqual(sorted(combos));
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(formatRange(parseRange('AA,QQ,KK,A3s,A2s,A4s,AKo'))).toBe('QQ+,A4s-A2s,AKo');
  });

  test.each([
    [['AsAh', 'AsKh'], {}, /As is repeated/],
    [['AsAs', 'KK'], {}, /Player 1: As is repeated/],
    [['AsAh', 'KK'], { board: 'As 2c 3d' }, /As is repeated/],
    [['AsAh', 'KsZh'], {}, /Player 2: Unknown card or range 'KsZh'/],
    [['AsAhKd', 'KK'], {}, /too many cards/],
    [['AA', 'KK'], { board: '2c3c4c5c6c7c' }, /Too many cards on the board/],
    [['AA'], {}, /2 to 10 hands/],
    [['AA', 'AA', 'AA'], {}, /can't be dealt together: they need 6 cards of rank A/],
    [Array(9).fill('A2+,K2+'), {}, /9 cards of rank A or K/],
    [['AsKs,AsQs', 'AsJs,AsTs'], {}, /can't be dealt together/],
    [['AA', 'KK'], { board: 'As Ah Ad' }, /Player 1's range can't be dealt/],
    [['AA', 'AsKsQsJs'], {}, /2 and 4 cards/],
    [['AAs', 'KK'], {}, /pair can't be suited/],
    [['A5s-K2s', 'KK'], {}, /ends of/],
    [['AA:lots', 'KK'], {}, /weight/],
    [Array(6).fill('random'), { exact: true }, /too many deals/],
  ])('%j %j is refused by cause', (hands, options, message) =>
    expect(() => equity(hands, options)).toThrow(message),
  );
});
