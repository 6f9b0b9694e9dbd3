import { war } from '@cards/classics';
import { hiddenCards, pile, rankValue } from '@cards/deck';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { expect, test } from 'vitest';

/** War as two queues, remembering every position. */
function model(decks) {
  const seen = new Set();
  for (let battles = 0; ; battles++) {
    if (decks.some((deck) => deck.length === 0)) return { winners: [decks[0].length > 0 ? 0 : 1], battles };
    if (seen.has(decks.join('|'))) return { cycles: true };
    seen.add(decks.join('|'));
    const fields = decks.map((deck) => deck.splice(0, 1));
    const lead = () => rankValue(fields[0].at(-1)) - rankValue(fields[1].at(-1));
    while (lead() === 0 && decks.every((deck) => deck.length > 0))
      fields.forEach((field, seat) => field.push(...decks[seat].splice(0, 4)));
    if (lead() === 0 && decks.flat().length === 0) return { winners: [0, 1], battles };
    const winner = (lead() || decks[0].length - decks[1].length) > 0 ? 0 : 1;
    decks[winner].push(...fields[winner], ...fields[1 - winner]);
  }
}

const secrets = (state, viewer) => hiddenCards(state.piles, viewer);

test('short games pass the conformance check', () => {
  expect(checkGame(war, { secrets, options: { battles: 40 } }).moves).toBeGreaterThan(700);
});

test('whole games pass the conformance check', { tags: 'exhaustive' }, () => {
  expect(checkGame(war, { secrets }).moves).toBeGreaterThan(1000);
});

test('it agrees with a plain model, and stops just those games that would cycle for ever', () => {
  let cycles = 0;
  for (let seed = 0; seed < 300; seed++) {
    const { state } = new Match(war, { seed });
    // A whole pack seldom cycles; a few cards often do.
    const sizes = seed % 2 ? [26, 26] : [2 + (seed % 5), 2 + (seed % 3)];
    const decks = sizes.map((size, seat) => state.piles[`deck${seat}`].cards.slice(0, size));
    const piles = { ...state.piles, deck0: pile(decks[0], 'faceDown'), deck1: pile(decks[1], 'faceDown') };
    const end = war.play({ ...state, piles }, 0, 'finish');
    const expected = model(decks.map((deck) => deck.toReversed()));
    expect(end.ending).toBe(expected.cycles ? 'cycle' : 'out-of-cards');
    if (expected.cycles) cycles++;
    else expect([war.outcome(end).winners, end.battles]).toEqual([expected.winners, expected.battles]);
  }
  expect(cycles).toBeGreaterThan(0);
});

test('a short game is won on the count', () => {
  const match = new Match(war, { seed: 1, options: { battles: 26 } });
  match.play(0, 'finish');
  const { scores, winners } = match.outcome;
  expect([match.state.battles, scores[0] + scores[1], scores[winners[0]]]).toEqual([
    26,
    52,
    Math.max(...scores),
  ]);
});
