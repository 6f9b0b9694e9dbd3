import {
  createRandom,
  type Game,
  type GameEntry,
  type Match,
  type Random,
  type Seat,
  type Turn,
  type Viewer,
} from '@parlour/core';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '@parlour/client/protocol';

const GUESSES = 32;
const CARD = /^[2-9TJQKA][cdhs](#\d+)?$/;

const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value) ?? 'null');
const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return isNested(value) ? Object.values(value).flatMap(wordsIn) : [];
}

function showsAll(view: unknown, state: unknown): boolean {
  if (!isNested(view) || !isNested(state)) return view === state;
  return Object.entries(state).every(([key, value]) => showsAll(view[key], value));
}

/** Gives states that the view can't be told from. Undefined if there is no way to vary what it hides. */
function guesserFor(
  game: Game,
  state: unknown,
  view: unknown,
  isAnswered: boolean,
): ((random: Random) => unknown) | undefined {
  if (game.guess) return (random) => game.guess!(view, random);
  const shown = new Set(wordsIn(view));
  const hidden = [...new Set(wordsIn(state))].filter((word) => CARD.test(word) && !shown.has(word));
  if (hidden.length < 2) {
    // Cards that the state holds in a form of its own can't be shuffled; one that is shown is still noticed.
    const isCardGame = [...shown].some((word) => CARD.test(word));
    return showsAll(view, plain(state)) || (isCardGame && !isAnswered) ? () => state : undefined;
  }
  return (random) => {
    const left = [...hidden];
    const swaps = new Map(hidden.map((card) => [card, left.splice(random.int(left.length), 1)[0]]));
    return JSON.parse(JSON.stringify(state), (_key, value) => swaps.get(value) ?? value);
  };
}

/** Whether the seat could have told from its own view what the turns would show it. */
function isForeseeable(game: Game, states: readonly unknown[], turns: readonly Turn[], seat: Seat): boolean {
  const views = states.map((state) => plain(game.view(state, seat)));
  const guesser = guesserFor(
    game,
    states[0],
    views[0],
    turns.some(([mover]) => mover !== seat),
  );
  if (!guesser) return false;
  const random = createRandom('take back');
  for (let guess = 0; guess < GUESSES; guess++) {
    let state = guesser(random);
    for (const [index, [mover, move]] of turns.entries()) {
      try {
        state = game.play(state, mover, move, random);
      } catch {
        return false;
      }
      if (!isDeepStrictEqual(plain(game.view(state, seat)), views[index + 1])) return false;
    }
  }
  return true;
}

/** Whether a viewer has been shown something, such as a drawn card, that neither they nor the seat knew of. */
function hasLearnt(game: Game, [before, ...later]: readonly unknown[], viewer: Viewer, seat: Seat): boolean {
  const known = new Set(wordsIn([game.view(before, viewer), game.view(before, seat)]));
  const held = new Set(wordsIn(before));
  // A card counts even if the state did not hold it, since a game may deal from a key.
  const isNews = (word: string): boolean => !known.has(word) && (held.has(word) || CARD.test(word));
  return later.some((state) => wordsIn(game.view(state, viewer)).some(isNews));
}

/**
 * Where the match goes back to if a seat takes back its latest move, with all that followed. Refused if any of
 * that showed something hidden. What the seat chose to show of its own, as by playing a card, does not count.
 */
export function positionBeforeLatestMove(
  match: Match,
  seat: Seat,
  isAutomatic: GameEntry['isAutomatic'],
): number {
  const position = match.turns.findLastIndex(([by, move]) => by === seat && !isAutomatic?.(move));
  if (position < 0) throw new Refusal('You have no move to take back');
  const turns = match.turns.slice(position);
  match.seek(position);
  const states = [match.state];
  while (match.redo()) states.push(match.state);

  const viewers: Viewer[] = [...Array(match.seats).keys(), 'spectator'];
  if (
    viewers.some((viewer) => hasLearnt(match.game, states, viewer, seat)) ||
    !isForeseeable(match.game, states, turns, seat)
  )
    throw new Refusal('That move can’t be taken back: something hidden may have been shown since');
  return position;
}
