// A leak is found as it is defined: by playing a twin of the match that differs only in what a viewer can't know.
import type { Game, Seat, Viewer } from './game.js';
import { sameJson } from './plain-json.js';
import { ChaCha, type Random } from './random.js';
import type { Turn } from './record.js';
import { alteredDraws, recording, type Draw } from './twin-draws.js';

/** The shape of a pile of `@cards/deck`, which says for itself who may see it. */
interface Pile {
  readonly cards: readonly string[];
  readonly visibility: string;
  readonly owner?: number;
  readonly sharedWith?: readonly number[];
  readonly turned?: Readonly<Record<string, string>>;
}

/** A match that has been played to its end. */
export interface Played<State> {
  readonly game: Game<State>;
  readonly seed: string;
  readonly seats: number;
  readonly options: unknown;
  readonly turns: readonly Turn[];
}

export interface Leak {
  /** How many moves had been made. */
  readonly position: number;
  readonly fault: string;
}

const TWINS = 24;
const LONGEST_TWIN = 120;
const CARD_LIST = /\[("[2-9TJQKA][cdhs](#\d+)?",){2}/;

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isPile = (value: object): value is Pile =>
  Array.isArray((value as Pile).cards) && typeof (value as Pile).visibility === 'string';

function pilesIn(value: unknown): Pile[] {
  if (!isNested(value)) return [];
  return isPile(value) ? [value] : Object.values(value).flatMap(pilesIn);
}

function secrecyOfPiles(state: unknown, viewer: Viewer): { shown: unknown; hidden: unknown } {
  const piles = pilesIn(state).map(({ cards, visibility, owner, sharedWith, turned }) => {
    const isOwner = owner === viewer || sharedWith?.includes(viewer as Seat);
    const isSeen = (face: string): unknown => face === 'faceUp' || (face === 'faceUpIfOwned' && isOwner);
    const shown = cards.map((card) => (isSeen(turned?.[card] ?? visibility) ? card : null));
    return { shown, hidden: cards.filter((_, at) => shown[at] === null) };
  });
  return { shown: piles.map(({ shown }) => shown), hidden: piles.map(({ hidden }) => hidden) };
}

/** The path to the first place where two values differ, with what each has there. */
function difference(a: unknown, b: unknown, path: string): string {
  if (isNested(a) && isNested(b) && Array.isArray(a) === Array.isArray(b)) {
    const key = Object.keys({ ...a, ...b }).find((one) => !sameJson(a[one], b[one]))!;
    if (key in a && key in b) return difference(a[key], b[key], `${path}.${key}`);
  }
  const [first, second] = [a, b].map((value) => JSON.stringify(value ?? null).slice(0, 80));
  return `${path} is ${first}, but ${second} when only hidden things differ`;
}

/** A state with no piles can't be varied, but a view that is all of it is plainly a leak. */
export function showsEveryCard<State>(
  game: Game<State>,
  state: State,
  viewer: Viewer,
  seats: number,
): boolean {
  if (game.secrecy || pilesIn(state).length > 0) return false;
  const text = JSON.stringify(state);
  const shouldHide = CARD_LIST.test(text) && (seats > 1 || /"(deck|stock)":/.test(text));
  return shouldHide && sameJson(game.view(state, viewer), state);
}

class Twins<State> {
  readonly #played: Played<State>;
  readonly #streams: ChaCha;
  readonly #states: State[] = [];
  /** The random numbers that led to each state. */
  readonly #draws: Draw[][] = [];
  readonly #viewers: readonly Viewer[];

  constructor(played: Played<State>) {
    this.#played = played;
    this.#streams = new ChaCha(played.seed);
    this.#viewers = ['spectator', ...Array(played.seats).keys()];
    for (let position = 0; position <= played.turns.length; position++) {
      this.#draws.push([]);
      const random = recording(this.#streams.seek(position), this.#draws[position]!);
      this.#states.push(this.#reach(position, this.#states[position - 1], random));
    }
  }

  findLeak(random: Random): Leak | undefined {
    const { game, turns } = this.#played;
    if (!game.secrecy && !this.#states.some((state) => pilesIn(state).length > 0)) return undefined;
    const shuffles = [...this.#draws.keys()].filter((position) => this.#draws[position]!.length > 0);
    for (let twin = 0; twin < TWINS; twin++) {
      const variesMove = turns.length > 0 && (twin % 2 === 1 || shuffles.length === 0);
      if (!variesMove && shuffles.length === 0) break;
      const position = variesMove
        ? 1 + random.int(turns.length)
        : twin % 4 === 0
          ? shuffles[0]!
          : random.pick(shuffles);
      const leak = variesMove
        ? this.#withOtherMove(position, random)
        : this.#withOtherDraws(position, random);
      if (leak) return leak;
    }
    return undefined;
  }

  #reach(
    position: number,
    before: State | undefined,
    random: Random,
    turn = this.#played.turns[position - 1],
  ): State {
    const { game, options, seats } = this.#played;
    return turn
      ? game.play(before!, turn[0], turn[1], random)
      : game.setup(options, seats, random, game.revision ?? 0);
  }

  #withOtherDraws(position: number, random: Random): Leak | undefined {
    const draws = alteredDraws(this.#draws[position]!, this.#streams.seek(position), random);
    return this.#follow(position, draws, this.#played.turns[position - 1], this.#viewers);
  }

  #withOtherMove(position: number, random: Random): Leak | undefined {
    const { game, turns } = this.#played;
    const [seat, move] = turns[position - 1]!;
    const before = this.#states[position - 1]!;
    // Unless the game says what it shows, any part of a move but its cards may be meant for all to hear.
    const cards = new Set(pilesIn(before).flatMap((pile) => pile.cards));
    const shapeOf = (one: unknown): string =>
      JSON.stringify(one, (_, part) => (cards.has(part) ? null : part));
    const others = game
      .moves(before, seat)
      .filter((other) => !sameJson(other, move) && (game.secrecy || shapeOf(other) === shapeOf(move)));
    if (others.length === 0) return undefined;
    const viewers = this.#viewers.filter((viewer) => viewer !== seat);
    return this.#follow(position, this.#streams.seek(position), [seat, random.pick(others)], viewers);
  }

  /** Plays the twin on beside the match, for as long as the rules have shown some viewer no difference. */
  #follow(
    start: number,
    firstDraws: Random,
    firstTurn: Turn | undefined,
    all: readonly Viewer[],
  ): Leak | undefined {
    const { game, turns } = this.#played;
    const secrecy = game.secrecy?.bind(game) ?? secrecyOfPiles;
    let [before, viewers] = [this.#states[start - 1], all];
    const suspected = new Map<Viewer, Leak>();
    for (let position = start; position < Math.min(this.#states.length, start + LONGEST_TWIN); position++) {
      const real = this.#states[position]!;
      const turn = position === start ? firstTurn : turns[position - 1];
      // A twin that has another seat to move can't go on, and only the match itself shows what comes next.
      if (turn && !game.actors(before!).includes(turn[0]))
        return this.#unlessShownNext(suspected, position, before!);
      let twin: State;
      try {
        twin = this.#reach(
          position,
          before,
          position === start ? firstDraws : this.#streams.seek(position),
          turn,
        );
      } catch {
        return this.#unlessShownNext(suspected, position, before!);
      }
      viewers = viewers.filter((viewer) =>
        sameJson(secrecy(real, viewer).shown, secrecy(twin, viewer).shown),
      );
      const confirmed = viewers.find((viewer) => suspected.has(viewer));
      if (confirmed !== undefined) return suspected.get(confirmed);
      suspected.clear();
      // Once the game is over, or the cards are gathered up, no secret is left to keep.
      if (game.outcome(real) || game.outcome(twin)) return undefined;
      viewers = viewers.filter(
        (viewer) => !sameJson(secrecy(real, viewer).hidden, secrecy(twin, viewer).hidden),
      );
      if (viewers.length === 0) return undefined;
      for (const viewer of viewers) {
        const sent = this.#sent(this.#states[position - 1], turns[position - 1], real, viewer);
        const other = this.#sent(before, turn, twin, viewer);
        if (sameJson(sent, other)) continue;
        const who = viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;
        suspected.set(viewer, {
          position,
          fault: `a secret leaks to ${who}: ${difference(sent, other, '').slice(1)}`,
        });
      }
      before = twin;
    }
    return undefined;
  }

  /** Whoever holds the two of clubs may be seen to have the lead, since the next move shows that card anyway. */
  #unlessShownNext(suspected: ReadonlyMap<Viewer, Leak>, position: number, twin: State): Leak | undefined {
    const secrecy = this.#played.game.secrecy?.bind(this.#played.game) ?? secrecyOfPiles;
    const wordsIn = (value: unknown): string[] =>
      isNested(value) ? Object.values(value).flatMap(wordsIn) : typeof value === 'string' ? [value] : [];
    for (const [viewer, leak] of suspected) {
      const [then, other, now] = [this.#states[position - 1]!, twin, this.#states[position]!].map((state) =>
        wordsIn(secrecy(state, viewer).hidden),
      ) as [string[], string[], string[]];
      const count = (words: string[], word: string): number => words.filter((one) => one === word).length;
      const isShown = then.some((word, at) => word !== other[at] && count(now, word) < count(then, word));
      if (!isShown) return leak;
    }
    return undefined;
  }

  /** All that a host sends a viewer. */
  #sent(before: State | undefined, turn: Turn | undefined, after: State, viewer: Viewer): unknown {
    const { game } = this.#played;
    const actors = game.actors(after);
    const isAsked = actors.includes(viewer as Seat);
    return {
      view: game.view(after, viewer),
      events: turn && game.events?.({ before: before!, seat: turn[0], move: turn[1], after }, viewer),
      actors,
      standings: game.standings?.(after),
      moves: isAsked ? game.moves(after, viewer as Seat) : undefined,
      choices: isAsked ? game.choices?.(after, viewer as Seat) : undefined,
    };
  }
}

/** The first leak that some twins of a match bring out. */
export const findLeak = <State>(played: Played<State>, random: Random): Leak | undefined =>
  new Twins(played).findLeak(random);
