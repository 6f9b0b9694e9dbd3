import { cardSet } from '@cards/deck';
import { cardGame, type Step, type Table } from '@cards/flow';
import { guilds } from '@cards/originals';
import { createRandom, Match, searchBot, type Game } from '@parlour/core';
import { situationOf } from '@parlour/core/internal';
import { report, section } from '@parlour/tooling/bench';

const deck = cardSet(
  Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`card-${at}`, { worth: at % 7 }])),
);
type Turn = Step<Table<'hand' | 'laid', object, object, { worth: number }>, 'hand' | 'laid'>;
const gameOf = (id: string, hand: number, turn: Turn): Game =>
  cardGame({
    ...{ id, seats: 2, deck, piles: { hand: 'hand', laid: 'face-up' }, scoring: {} },
    steps: [(table) => table.deal('hand', hand), { inTurn: turn, until: (table) => table.hand.length === 0 }],
  }) as Game;

const large = gameOf('300 cards', 150, {
  ask: '',
  choices: [
    { card: 'hand', to: 'laid', do: (table, card) => table.score(table.seat, table.value(card, 'worth')) },
  ],
});
const wide = gameOf('any of twenty cards', 20, {
  ask: '',
  choices: [{ cards: 'hand', to: 'laid', do: (table, cards) => table.score(table.seat, cards.length % 5) }],
});

section('The search, given 200 ms: the longest of its first moves');
for (const game of [large, wide, guilds as Game]) {
  const [match, bot, random] = [new Match(game, { seed: 1 }), searchBot(game), createRandom(1)];
  let longest = 0;
  while (!match.outcome && match.position < 8) {
    const [seat, start] = [match.actors[0]!, performance.now()];
    const move = bot(situationOf(match, seat, { random, time: 200 }));
    longest = Math.max(longest, performance.now() - start);
    match.play(seat, move);
  }
  report(game.id, longest, 'ms', { under: 220 });
}
