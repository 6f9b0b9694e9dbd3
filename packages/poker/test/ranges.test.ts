import { cardToNumber, standardDeck } from '@cards/deck';
import { equity, formatRange, parseRange, strength7, strengths7, winners } from '@cards/poker';
import { expect, test } from 'vitest';
import { randomHands, subsets } from './slow-model.js';

test.each([
  ['[25%]AKs[/25%]', 'AKs:0.25'],
  ['KK,[12.5]AKs, AQs[/12.5],QQ', 'KK-QQ,AQs+:0.125'],
  ['AK@50', 'AKs:0.5,AKo:0.5'],
  ['AA:1,22:0.5', 'AA,22:0.5'],
  ['AxKx', 'AKs'],
  ['AxKy', 'AKo'],
  ['AxJx+', 'AJs+'],
  ['Axs', 'A2s+'],
  ['AK,!AKo', 'AKs'],
  ['TT+!KK', 'AA,QQ-TT'],
  ['[A-Q][A-Q]:xx', 'AQs+,KQs'],
  ['RR!(AA,KK)', 'QQ-22'],
  ['3%', '88+'],
  ['1%-3%', 'QQ-88'],
  ['100%', 'random'],
])('%s is %s', (text, plain) => expect(formatRange(parseRange(text))).toBe(plain));

test('the best 15% are whole classes, and the worst hand against a random one is 32o', () => {
  expect(Math.abs(parseRange('15%').length - 0.15 * 1326)).toBeLessThanOrEqual(6);
  expect(formatRange(parseRange('99%-100%'))).toBe('32o');
});

test('the best Omaha hands have double-suited aces, and beat the next best', () => {
  const best = parseRange('5%', { game: 'omaha' }).map(({ cards }) => cards.join(''));
  expect(Math.abs(best.length / 270_725 - 0.05)).toBeLessThan(0.001);
  expect([best.includes('AsAhKsKh'), best.includes('7s4h3d2c')]).toEqual([true, false]);
});

test.each([
  // Exactly two aces, three and four.
  ['AA**', 6 * 1128 + 4 * 48 + 1],
  ['AA**!AAA', 6 * 1128],
  ['RROO', 78 * 36],
  ['AA**$ds', 6 * 144],
  ['wxyz', 13 ** 4],
  ['KQJT-T987', 4 * 256],
])('in Omaha, %s has %i hands', (text, count) => expect(parseRange(text)).toHaveLength(count));

test.each([
  ['AKs:0,75', /comma/],
  ['AK:1,5', /comma/],
  ['[12,5]AK[/12,5]', /comma/],
  ['[25%]AKs', /needs its end/],
  ['AKs[/25]', /did not start/],
  ['AKh', /different things/],
  ['AA**:15%', /a weight or a condition/],
  ['2,5%', /too few cards/],
  ['150%', /no share/],
  ['(AK,AQ', /brackets/],
  ['AK:QQ', /No hand fits/],
  ['{AK}', /Unknown/],
])('%s is refused', (text, message) => expect(() => parseRange(text)).toThrow(message));

test('high-low equity agrees with dealing every board, and a sample with both', () => {
  const hands = [
    ['As', '2s', 'Kd', 'Qd'],
    ['Ah', '2d', '9c', '9h'],
    ['Ks', 'Kh', '4c', '5c'],
  ];
  const board = ['3s', '8c', 'Kc'];
  const deck = standardDeck().filter((card) => ![...hands.flat(), ...board].includes(card));
  const [shares, scoops] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  const boards = [...subsets(deck, 2)];
  for (const rest of boards) {
    const [high, low] = ['high', 'eight-or-better'].map((ranking) =>
      winners(hands, { board: [...board, ...rest], omaha: true, ranking }),
    );
    const halves = [high, low.length > 0 ? low : high];
    for (const half of halves) for (const player of half) shares[player] += 0.5 / half.length / boards.length;
    if (new Set(halves.flat()).size === 1) scoops[high[0]] += 1 / boards.length;
  }
  const exact = equity(hands, { board, game: 'omaha-high-low' });
  const sample = equity(hands, { board, game: 'omaha-high-low', exact: false, trials: 20_000 });
  shares.forEach((share, player) => {
    expect(exact.equities[player]).toBeCloseTo(share, 12);
    expect(exact.wins[player]).toBeCloseTo(scoops[player], 12);
    expect(Math.abs(sample.equities[player] - share)).toBeLessThan(4 * sample.errors[player]);
    expect(sample.errors[player]).toBeLessThan(0.004);
  });
});

test('two wide, lopsided ranges agree with taking their hands one at a time', () => {
  const [mine, theirs] = ['22+:0.5,A2s+,KsQh,76s:0.25', '40%,7s2s:3'];
  for (const board of ['Ks7s2h', 'Ts9s8s2s']) {
    const [swept, live] = [
      equity([mine, theirs], { board }),
      (range) => parseRange(range).filter(({ cards }) => !cards.some((card) => board.includes(card))),
    ];
    let [won, total] = [0, 0];
    for (const a of live(mine)) {
      const weight =
        a.weight *
        live(theirs).reduce(
          (sum, b) => sum + (b.cards.some((card) => a.cards.includes(card)) ? 0 : b.weight),
          0,
        );
      won += weight * equity([a.cards, theirs], { board }).equities[0];
      total += weight;
    }
    expect(swept.equities[0]).toBeCloseTo(won / total, 11);
  }
});

test('an exact count of ten pairs says how long it will take before it starts', () => {
  const stop = new AbortController();
  const pairs = [...'AKQJT98765'].map((rank) => rank + rank);
  const onLongWait = (message) => stop.abort(new Error(message));
  expect(() => equity(pairs, { exact: true, onLongWait, signal: stop.signal })).toThrow(
    /about \d+ (minutes|hours)/,
  );
});

test('a batch gives what single hands do, wherever it starts in its buffer', () => {
  const hands = randomHands(20_000, 7).map((hand) => hand.map(cardToNumber));
  const cards = Uint8Array.from([0, ...hands.flat()]).subarray(1);
  expect([...strengths7(cards)]).toEqual(hands.map((hand) => strength7(...hand)));
  expect(() => strengths7(cards.subarray(1))).toThrow('seven for each hand');
});
