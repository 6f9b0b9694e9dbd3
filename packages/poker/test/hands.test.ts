import { cardToNumber, standardDeck, strippedDeck } from '@cards/deck';
import * as poker from '@cards/poker';
import { describe, expect, test } from 'vitest';
import { best, bestKey, compare, key, omahaKey, randomHands, subsets } from './slow-model.js';

const { contains, draws, evaluate, evaluateOmaha, outs, rankHands, strength7, strengthOf, winners } = poker;
const strength = (cards, rules?) => evaluate(cards, rules).strength;

function census(seen) {
  const counts = Array(9).fill(0);
  let distinct = 0;
  for (let value = 0; value < seen.length; value++) {
    if (seen[value] === 0) continue;
    counts[poker.CATEGORIES.indexOf(poker.categoryOf(value))] += seen[value];
    distinct++;
  }
  return { counts, distinct };
}

/** Strengths and the model's keys must put the hands in the same order, with the same ties. */
function expectSameOrder(rows) {
  rows.sort((a, b) => compare(a.key, b.key));
  const wrong = rows.filter(
    (row, i) => i > 0 && Math.sign(row.strength - rows[i - 1].strength) !== compare(row.key, rows[i - 1].key),
  );
  expect(wrong.slice(0, 3)).toEqual([]);
}

describe('the published counts', () => {
  test('the 2,598,960 five-card hands have 7,462 values', () => {
    const seen = new Uint32Array(9 << 20);
    const hand = new Uint8Array(5);
    const deal = (size, from) => {
      if (size === 5) seen[strengthOf(hand)]++;
      else for (hand[size] = from; hand[size] < 52; hand[size]++) deal(size + 1, hand[size] + 1);
    };
    deal(0, 0);
    expect(census(seen)).toEqual({
      counts: [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40],
      distinct: 7462,
    });
  });

  test('the 133,784,560 seven-card hands have 4,824 values', () => {
    const seen = new Uint32Array(9 << 20);
    const lastThree = (a, b, c, d) => {
      for (let e = 2; e < d; e++)
        for (let f = 1; f < e; f++) for (let g = 0; g < f; g++) seen[strength7(a, b, c, d, e, f, g)]++;
    };
    for (let a = 6; a < 52; a++)
      for (let b = 5; b < a; b++)
        for (let c = 4; c < b; c++) for (let d = 3; d < c; d++) lastThree(a, b, c, d);
    expect(census(seen)).toEqual({
      counts: [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584],
      distinct: 4824,
    });
  });
});

describe('the slow model', () => {
  const twoSuits = standardDeck().filter((card) => 'hs'.includes(card[1]));
  const lowCards = standardDeck().filter((card) => 'A2345678'.includes(card[0]));

  test.each(['high', 'short-deck', 'ace-to-five', 'deuce-to-seven', 'eight-or-better', 'badugi'])(
    'agrees on %s hands of every size, and on the cards that play',
    (ranking) => {
      const decks =
        ranking === 'short-deck'
          ? [strippedDeck(36), twoSuits.slice(8)]
          : [standardDeck(), twoSuits, lowCards];
      for (let size = 1; size <= 7; size++) {
        const rows = decks
          .flatMap((deck) => randomHands(400, size, deck))
          .map((hand) => ({ hand, key: bestKey(hand, ranking), ...evaluate(hand, { ranking }) }));
        expectSameOrder(rows);
        const misread = rows.filter(
          ({ hand, cards, category, key: wanted }) =>
            category !== 'no-low' &&
            (compare(key(cards, ranking), wanted) !== 0 ||
              new Set([...hand, ...cards]).size > size ||
              new Set(cards).size < cards.length),
        );
        expect(misread).toEqual([]);
      }
    },
  );

  test.each([
    [4, 'high'],
    [5, 'high'],
    [6, 'high'],
    [4, 'eight-or-better'],
  ])('agrees on Omaha with %i cards, %s', (size, ranking) => {
    const deals = [standardDeck(), twoSuits].flatMap((deck) => randomHands(250, size + 5, deck));
    expectSameOrder(
      deals.map((cards) => ({
        cards,
        key: omahaKey(cards.slice(5), cards.slice(0, 5), ranking),
        strength: evaluateOmaha(cards.slice(5), cards.slice(0, 5), { ranking }).strength,
      })),
    );
  });

  test.each(['high', 'ace-to-five', 'deuce-to-seven', 'badugi'])(
    'agrees on %s hands when each wild card tries all 52',
    (ranking) => {
      const deck = standardDeck();
      const size = ranking === 'badugi' ? 4 : 5;
      const sample = (count, naturals) =>
        [deck, twoSuits].flatMap((from) => randomHands(count, naturals, from));
      const rows = [
        ...sample(100, size),
        ...sample(100, size - 1),
        ...sample(10, size + 1),
        ...sample(5, size - 2),
      ].map((hand) => {
        const jokers = ['Xr', 'Xb'].slice(0, hand.length > size ? 1 : size - hand.length);
        const tries = jokers.reduce(
          (hands) => hands.flatMap((some) => deck.map((card) => [...some, card])),
          [hand],
        );
        return {
          hand,
          key: best(tries.map((cards) => bestKey(cards, ranking))),
          strength: strength([...hand, ...jokers], { ranking }),
        };
      });
      expectSameOrder(rows);
    },
  );

  test('agrees on what seven cards contain', () => {
    for (const hand of [...randomHands(150, 7, twoSuits), ...randomHands(150, 7, lowCards)]) {
      const places = subsets(hand, 5).map((five) => key(five)[0]);
      expect(contains(hand, 'straight')).toBe(places.includes(4) || places.includes(8));
      expect(contains(hand, 'flush')).toBe(places.includes(5) || places.includes(8));
      expect(contains(hand, 'pair')).toBe(new Set(hand.map((card) => card[0])).size < 7);
      expect(contains(hand, 'full-house')).toBe(places.includes(6));
    }
  });

  test('the integer path gives the strength that evaluate does', () => {
    for (const hand of randomHands(2000, 7)) {
      const numbers = hand.map(cardToNumber);
      expect([strength7(...numbers), strengthOf([0, ...numbers], 1, 8)]).toEqual([
        strength(hand),
        strength(hand),
      ]);
    }
  });
});

describe('hands', () => {
  test('10s reads as a ten', () => {
    expect(evaluate('10s Js Qs Ks As').description).toBe('Royal flush');
    expect(evaluate(['10s', 'j♠', 'QS', 'Ks', 'As'])).toEqual(evaluate('AsKsQsJsTs'));
  });

  test('a wheel loses to a six-high straight, in one suit too', () => {
    expect(winners(['As 2d 3c 4h 5s', '2s 3d 4c 5h 6s'])).toEqual([1]);
    expect(winners(['As 2s 3s 4s 5s', '2h 3h 4h 5h 6h'])).toEqual([1]);
    expect(evaluate('As 2d 3c 4h 5s').cards).toEqual(['5s', '4h', '3c', '2d', 'As']);
  });

  test('a straight does not turn the corner', () => {
    expect(evaluate('Ks Ad 2c 3h 4s').category).toBe('high-card');
  });

  test('of three pairs the best two play, with the best kicker left', () => {
    expect(evaluate('Ks Kd 9c 9h 4s 4d Qc').cards).toEqual(['Ks', 'Kd', '9c', '9h', 'Qc']);
    expect(evaluate('Ks Kd 9c 9h 4s 4d 2c').cards).toEqual(['Ks', 'Kd', '9c', '9h', '4s']);
  });

  test('a board that plays is a tie', () => {
    expect(winners(['2c 3d', '4h 4s'], { board: 'As Kd Qc Jh Ts' })).toEqual([0, 1]);
    expect(
      rankHands(['Ac 3d', '4h 4s', 'Ad 2s'], { board: 'As Kd Qc 9h 8s' }).map(({ place }) => place),
    ).toEqual([1, 3, 1]);
  });

  test("a higher straight flush in the hand beats the board's", () => {
    expect(winners(['Ah Kh', 'Th 2c', '4h 3h'], { board: '5h 6h 7h 8h 9h' })).toEqual([1]);
  });

  test('one heart in an Omaha hand makes no flush', () => {
    expect(evaluateOmaha('Ah Ks Qd Jc', '2h 5h 7h 9h 3c').category).toBe('high-card');
  });

  test('nobody wins a low that nobody makes', () => {
    expect(winners(['As 2d 3c 4h 9s', 'Ks Kd 2c 3h 4s'], { ranking: 'eight-or-better' })).toEqual([]);
  });

  test.each([
    ['Ks Kd Kh 4c 4d', {}, 'Full house, kings full of fours'],
    ['6s 6d', {}, 'Pair of sixes'],
    ['2s 2d 2h 9c 9d', { wild: ['2'] }, 'Five of a kind, nines'],
    ['Xr Xb 2s 2d 2h 2c', { wild: ['2'] }, 'Five of a kind, aces'],
    ['Ah 6h 7h 9h Jh', { ranking: 'short-deck' }, 'Flush, ace high'],
    ['As 2s 3s 4s 5s', { ranking: 'ace-to-five' }, 'Five low, 5-4-3-2-A'],
    ['As 2d 3s 4s 5s', { ranking: 'deuce-to-seven' }, 'Ace low, A-5-4-3-2'],
    ['As 2d 3c 4c', { ranking: 'badugi' }, 'Three-card hand, 3-2-A'],
  ])('%s under %j is: %s', (cards, rules, description) => {
    expect(evaluate(cards, rules).description).toBe(description);
  });

  test('the plain questions ask about the best hand', () => {
    const asked = (cards) =>
      Object.keys(poker)
        .filter((name) => name.startsWith('is') && poker[name](cards))
        .sort();
    expect(asked('As Ks Qs Js Ts')).toEqual(['isRoyalFlush', 'isStraightFlush']);
    expect(
      [
        'As Ks Qs Js 9s',
        'As Kd Qs Js Ts',
        '2s 2d',
        '2s 2d 3s 3d',
        '2s 2d 2h',
        '2s 2d 2h 3s 3d',
        '2s 2d 2h 2c',
      ].flatMap(asked),
    ).toEqual([
      'isFlush',
      'isStraight',
      'isPair',
      'isTwoPair',
      'isThreeOfAKind',
      'isFullHouse',
      'isFourOfAKind',
    ]);
  });

  test.each([
    [() => evaluate('As Kd As Qc Jh'), /As is repeated/],
    [() => evaluate(['2c', '2c#2']), /repeated/],
    [() => evaluate('As Kd Zz Qc Jh'), /Unknown card 'Zz'/],
    [() => evaluate(['knight:cups']), /Unknown card/],
    [() => evaluate('As Ks Qs Js Ts 9s 8s 7s'), /Too many cards.*8/],
    [() => evaluate(''), /no cards/],
    [() => evaluate(null), /text or as a list/],
    [() => evaluate('As 2s', { ranking: 'short-deck' }), /2s is not in a short deck/],
    [() => evaluate('As', { ranking: 'toString' }), /Unknown ranking/],
    [() => evaluateOmaha('As Ks', '2c 3c 4c'), /4, 5 or 6/],
    [() => winners(['As Ks', 'As Qs'], { board: '2c 3c 4c' }), /As is repeated/],
  ])('bad cards are refused by cause: %#', (call, message) => {
    expect(call).toThrow(message);
    expect(call).toThrow(poker.PokerError);
  });
});

describe('draws and outs', () => {
  const summary = (hole, board) => draws(hole, board).map(({ kind, outs }) => `${kind} ${outs.length}`);

  test.each([
    ['9h 8h', '7h 6c 2h', ['flush 9', 'open-ended 8']],
    ['9h 8d', '7c 5s Kd', ['gutshot 4']],
    ['9h 7d', 'Jc 8s 5d', ['double-gutshot 8']],
    ['Ah Kh', 'Qh Jd 2c', ['backdoor-flush 0', 'gutshot 4']],
    ['2c 3d', '4h 5s Kd', ['open-ended 8']],
    ['Kc 2d', '5h 6s 7d 8c', []],
    ['Jc Td 7h 6s', '9c 8d 2h', ['wrap 20']],
  ])('%s on %s has %j', (hole, board, expected) => expect(summary(hole, board)).toEqual(expected));

  test('a flush draw with two overcards has fifteen outs against queens', () => {
    expect(outs('As Ks', '9s 5s 2d', { against: ['Qh Qd'] })).toHaveLength(15);
    expect(outs('As Ks', '9s 5s 2d')).toHaveLength(15);
    expect(outs('As Ks', '9s 5s 2d', { dead: 'Ad 3s' })).toHaveLength(13);
  });

  test('a set has seven outs on the flop, and ten on the turn', () => {
    expect([outs('7s 7d', '7h Kc 2d').length, outs('7s 7d', '7h Kc 2d 9s').length]).toEqual([7, 10]);
  });
});
