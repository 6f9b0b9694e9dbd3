import { createRandom, findGame, Match } from '@parlour/core';
import { standInFor } from '@parlour/core/internal';
import * as plugins from '@parlour/playground/plugins';
import { describe, expect, test } from 'vitest';
import { gameTasks } from '../../../packages/server/src/node/game-tasks.js';

const entries = Object.values(plugins).flatMap(({ games = [] }) => games);

async function dealt(entry) {
  const setup = { options: entry.defaults, seats: entry.seats?.default, seed: 'online' };
  return new Match(await entry.logic(), setup);
}

test.each(entries)(
  '$id plays the same when its state is copied between the server’s threads',
  async (entry) => {
    const [match, random] = [await dealt(entry), createRandom('moves')];
    const { game, seed, seats } = match;
    let { state } = gameTasks.begin({ entry, game }, match.save());
    while (!match.outcome && match.position < 40) {
      const [{ position }, seat] = [match, random.pick(match.actors)];
      const turn = [seat, random.pick(match.moves(seat))];
      match.play(...turn);
      const run = { state, seed, seats, position, turns: [turn], end: position + 1, tellFrom: 0 };
      const reached = gameTasks.advance({ entry, game }, run);
      state = reached.state;
      expect(JSON.parse(`{${reached.scene.seen[seat]}}`).view).toEqual(
        JSON.parse(JSON.stringify(match.view(seat))),
      );
    }
  },
);

describe('taking back', () => {
  /** Makes each move that is picked from those on offer, and asks whether the first of the last `back` may be undone. */
  async function mayTakeBack(id, picks, back = 1) {
    const entry = findGame(Object.values(plugins), id);
    const match = await dealt(entry);
    for (const pick of picks) match.play(match.actors[0], pick(match.moves(match.actors[0])));
    const [seat] = match.turns.at(-back);
    try {
      return (
        gameTasks.takeBack({ entry, game: match.game }, { record: match.save(), seat }) ===
        picks.length - back
      );
    } catch (error) {
      expect(error.message).toMatch('something hidden');
      return false;
    }
  }
  const any = (count) => Array(count).fill(([first]) => first);
  const like = (pattern) => (moves) => moves.find((move) => pattern.test(JSON.stringify(move)));

  test.each([
    ['a lead in Hearts', true, 'hearts', any(5)],
    ['a lead in Hearts that has been answered', false, 'hearts', any(6), 2],
    ['the pass that hands everyone their cards', false, 'hearts', any(4)],
    ['a bid in Spades', true, 'spades', any(1)],
    ['a bid in Spades that has been answered', false, 'spades', any(2), 2],
    ['a call in hold’em', true, 'holdem', [like(/call/)]],
    ['the check that brings the flop', false, 'holdem', Array(6).fill(like(/call|check/))],
    ['a card laid in Sevens, whose program could hold any secret', false, 'sevens', any(1)],
    ['the bet that brings the deal in Blackjack', false, 'blackjack', any(1)],
    ['a flip in War', false, 'war', any(1)],
    ['a draw in Klondike', false, 'klondike', [like(/draw|deal/)]],
    ['a guess in Twist', false, 'twist', [() => ({ kind: 'guess', word: 'zzz' })]],
  ])('%s: %s', async (_, isAllowed, ...playing) => {
    expect(await mayTakeBack(...playing)).toBe(isAllowed);
  });
});

test.each(['holdem', 'omaha', 'five-card-draw', 'blackjack'])(
  'in %s a stand-in never puts a chip in',
  async (id) => {
    const match = await dealt(findGame(Object.values(plugins), id));
    const [{ game }, random, done] = [match, createRandom('moves'), new Set()];
    while (!match.outcome && match.position < 120) {
      const [{ state }, seat] = [match, match.actors[0]];
      const [moves, choices] = [game.moves(state, seat), game.choices(state, seat)];
      const { kind, move } = standInFor(game, { moves, choices, standings: game.standings(state) });
      const answers = choices.flatMap(({ answers = [] }) => answers);
      done.add(
        kind === 'move'
          ? answers.find((one) => one.move === move || one.move.kind === (move.kind ?? 0)).label.split(' ')[0]
          : kind,
      );
      if (kind === 'bot') expect(choices.map((choice) => choice.kind)).toEqual(['cards']);
      match.play(seat, random.pick(moves.slice(0, 2)));
    }
    const expected = { blackjack: ['Stand', 'wait'], 'five-card-draw': ['Check', 'Fold', 'bot'] };
    expect([...done].sort()).toEqual(expected[id] ?? ['Check', 'Fold', 'Next']);
  },
);
