import { duplicateScore, imps, par, solveCards, solveContract, solveTable } from '@cards/bridge';
import { shuffle, standardDeck } from '@cards/deck';
import { trickJudge } from '@cards/tricks';
import { createRandom } from '@parlour/core';
import { expect, test } from 'vitest';
import { DEAL, hasData, rowsOf } from './reference.js';

const STRAINS = ['S', 'H', 'D', 'C', 'NT'];
const tableOf = (row) =>
  Object.fromEntries(
    [...'NESW'].map((seat, at) => [
      seat,
      Object.fromEntries(STRAINS.map((strain, place) => [strain, Number(row[1 + 5 * at + place])])),
    ]),
  );

test.skipIf(!hasData)('every duplicate score agrees', () => {
  const rows = rowsOf('bridge-scores.tsv');
  for (const [contract, vulnerable, ...scores] of rows)
    expect(
      scores.map((_, tricks) => duplicateScore(contract, vulnerable === 'yes', tricks)),
      contract,
    ).toEqual(scores.map(Number));
  expect(rows).toHaveLength(210);
});

test('the scale of IMPs', () => {
  expect([0, 10, 20, 420, 430, -620, 3990, 4000].map(imps)).toEqual([0, 0, 1, 9, 10, -12, 23, 24]);
});

test.skipIf(!hasData)('all 200 pars agree with DDS', () => {
  const rows = rowsOf('double-dummy.tsv');
  expect(rows.map((row) => par(tableOf(row), row[22], row[21]).score)).toEqual(
    rows.map((row) => Number(row[23])),
  );
});

const checkTables = (rows) => rows.forEach((row) => expect(solveTable(row[0]), row[0]).toEqual(tableOf(row)));
test.skipIf(!hasData)('ten tables agree with DDS', () =>
  checkTables(rowsOf('double-dummy.tsv').slice(0, 10)),
);
test.skipIf(!hasData)('the other 190 do too', { tags: 'exhaustive', timeout: 600_000 }, () =>
  checkTables(rowsOf('double-dummy.tsv').slice(10)),
);

/** Tries every card, with no pruning. Gives the tricks of North and South. */
function slowly(judge, hands, leader, trick, known) {
  if (trick.length === 4) {
    const winner = (leader + judge.winner(trick)) % 4;
    const key = `${winner} ${hands}`;
    if (!known.has(key)) known.set(key, hands[0].length === 0 ? 0 : slowly(judge, hands, winner, [], known));
    return known.get(key) + 1 - (winner % 2);
  }
  const seat = (leader + trick.length) % 4;
  const results = judge
    .playable(hands[seat], trick)
    .map((card) => slowly(judge, without(hands, card), leader, [...trick, card], known));
  return seat % 2 === 0 ? Math.max(...results) : Math.min(...results);
}
const without = (hands, card) => hands.map((hand) => hand.filter((other) => other !== card));

function checkEndings(count, size) {
  const random = createRandom(size);
  const judges = STRAINS.map((strain) =>
    trickJudge(standardDeck(), strain === 'NT' ? null : strain.toLowerCase()),
  );
  for (let ending = 0; ending < count; ending++) {
    // Fewer suits make more tricks turn on ranks.
    const cards = shuffle(
      standardDeck().filter((card) => 'shdc'.slice(0, 2 + (ending % 3)).includes(card[1])),
      random,
    );
    let hands = [0, 1, 2, 3].map((seat) => cards.slice(seat * size, (seat + 1) * size));
    const [strain, leader, trick, known] = [random.int(5), random.int(4), [], new Map()];
    for (const turn of Array(random.int(4)).keys()) {
      trick.push(random.pick(judges[strain].playable(hands[(leader + turn) % 4], trick)));
      hands = without(hands, trick.at(-1));
    }
    const seat = (leader + trick.length) % 4;
    const expected = judges[strain].playable(hands[seat], trick).map((card) => {
      const tricks = slowly(judges[strain], without(hands, card), leader, [...trick, card], known);
      return [card, seat % 2 === 0 ? tricks : size - tricks];
    });
    const position = { hands, strain: STRAINS[strain], leader: 'NESW'[leader], trick };
    expect(solveCards(position), JSON.stringify(position)).toEqual(Object.fromEntries(expected));
  }
}

test('in 400 endings, every card has the value that a plain minimax gives', () => {
  checkEndings(100, 2);
  checkEndings(300, 4);
});
test('and in longer ones', { tags: 'exhaustive', timeout: 600_000 }, () => checkEndings(500, 5));

test('a simple squeeze makes the rest', () => {
  expect(solveContract('N:AJ.K.. ..432. 2.2..A KQ.A..', 'NT', 'E')).toBe(0);
});

test.each([
  [() => solveTable(DEAL.replace('AKQ2', 'AKQJ')), 'the deal has Js twice'],
  [() => solveTable(DEAL.replace('AKQ2', 'AKQ')), 'not of 12, 13, 13, 13 cards'],
  [() => solveContract(DEAL, 'spades', 'N'), "The strain must be one of C, D, H, S, NT, not 'spades'"],
  [
    () =>
      solveCards({
        hands: [['2s'], ['3s'], ['4s', '4h'], ['5s', '5h']],
        strain: 'NT',
        leader: 'N',
        trick: ['As', 'Ah'],
      }),
    'Ah does not follow suit',
  ],
])('a position that can’t be is refused (%#)', (solve, message) => {
  expect(solve).toThrow(message);
});
