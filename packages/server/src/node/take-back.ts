import {
  createRandom,
  type Game,
  type GameEntry,
  type Match,
  type Random,
  type Step,
  type Seat,
  type Viewer,
} from '@parlour/core';
import { ChaCha } from '@parlour/core/internal';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '@parlour/client/internal';

const GUESSES = 32;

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

/** Whether the steps lead to these same views from each of many states, whatever chance does on the way. */
function isForeseeable(
  game: Game,
  steps: readonly Step[],
  viewer: Viewer,
  imagine: (random: Random) => unknown,
): boolean {
  const views = steps.map(({ after }) => plain(game.view(after, viewer)));
  const random = createRandom('take back');
  for (let guess = 0; guess < GUESSES; guess++) {
    try {
      let state = imagine(random);
      for (const [index, { seat, move }] of steps.entries()) {
        state = game.play(state, seat, move, random);
        if (!isDeepStrictEqual(plain(game.view(state, viewer)), views[index])) return false;
      }
    } catch {
      return false;
    }
  }
  return true;
}

/** Whether a viewer has been shown something, such as a drawn card, that neither they nor the seat knew of. */
function hasLearnt(game: Game, steps: readonly Step[], viewer: Viewer): boolean {
  const { before, seat } = steps[0]!;
  const known = new Set(wordsIn([game.view(before, viewer), game.view(before, seat)]));
  const held = new Set(wordsIn(before));
  return steps.some(({ after }) =>
    wordsIn(game.view(after, viewer)).some((word) => held.has(word) && !known.has(word)),
  );
}

/** False unless the game gives a way to be sure. */
function revealsNothing(match: Match, steps: readonly Step[], drawsRandom: boolean): boolean {
  const { game, seats } = match;
  const { before, seat } = steps[0]!;
  const viewers: Viewer[] = [...Array(seats).keys(), 'spectator'];
  const states = [before, ...steps.map(({ after }) => after)];
  const isOpen = (state: unknown): boolean =>
    viewers.every((viewer) => showsAll(game.view(state, viewer), plain(state)));
  if (drawsRandom) return false;
  if (states.every(isOpen)) return true;
  // Where there are secrets, another player's move is one, or tells of theirs.
  if (steps.some((step) => step.seat !== seat)) return false;
  if (game.reveals) return !steps.some((step) => game.reveals!(step));
  if (!game.guess || viewers.some((viewer) => hasLearnt(game, steps, viewer))) return false;
  const view = game.view(before, seat);
  return isForeseeable(game, steps, seat, (random) => game.guess!(view, random));
}

/**
 * Where the match goes back to if a seat takes back its latest move, with all that followed. Refused unless that
 * is known to have revealed nothing. What the seat chose to show of its own, as by playing a card, does not count.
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
  let [state, drawsRandom] = [match.state, false];
  const steps = turns.map(([mover, move], index): Step => {
    const [before, random] = [state, new ChaCha(match.seed).seek(position + index + 1)];
    state = match.game.play(before, mover, move, random);
    drawsRandom ||= random.hasDrawn;
    return { before, seat: mover, move, after: state };
  });
  if (!revealsNothing(match, steps, drawsRandom))
    throw new Refusal('That move can’t be taken back: something hidden may have been shown since');
  return position;
}
