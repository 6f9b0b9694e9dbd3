import { adviceBot, Match, randomBot, searchBot } from '@parlour/core';
import type { AsyncBot, Game, Level, Situation } from '@parlour/core';
import { LEVELS, suggestion } from '@parlour/core/internal';
import type { Changes, Entrant, Settings } from './settings.js';

const MOST_MATCHES = 100_000_000;

/** A game, with what its plugin or its file adds. */
export interface Subject {
  readonly game: Game;
  /** The id in its links. */
  readonly id?: string;
  /** Plays the levels, in place of the search. */
  readonly bot?: AsyncBot | undefined;
  readonly defaults?: Changes | undefined;
  readonly seats?: number | undefined;
  /** Further bots, by name. */
  readonly bots?: Readonly<Record<string, unknown>>;
}

export interface Player {
  readonly name: string;
  readonly bot: (situation: Situation) => unknown;
  readonly level?: Level;
}

/** The game under one set of changes. */
export interface Variant {
  readonly game: Game;
  readonly options: unknown;
  readonly players: readonly Player[];
}

/** Settings that have been checked, with their defaults. */
export interface Experiment {
  readonly id: string;
  readonly variants: readonly [Variant] | readonly [Variant, Variant];
  readonly settings: Settings;
  readonly seats: number;
  readonly matches: number;
  readonly deals: number;
  readonly seed: string;
}

const isLevel = (name: string): name is Level => LEVELS.includes(name as Level);

function playerFor(
  entrant: Entrant,
  at: number,
  game: Game,
  { game: printed, bot: own, bots = {} }: Subject,
): Player {
  if (typeof entrant === 'function') return { name: entrant.name || `bot ${at + 1}`, bot: entrant };
  const named = Object.keys(bots).filter((name) => typeof bots[name] === 'function');
  if (named.includes(entrant)) return { name: entrant, bot: bots[entrant] as AsyncBot };
  if (entrant === 'random') return { name: entrant, bot: randomBot };
  if (entrant === 'advice') {
    if (game.search?.advise) return { name: entrant, bot: adviceBot(game) };
    throw new RangeError(`'${game.id}' has no advice for a bot to follow; use random or a level`);
  }
  // A plugin's bot knows the cards as they are printed, so changed cards get the search.
  if (isLevel(entrant))
    return { name: entrant, level: entrant, bot: (game === printed && own) || searchBot(game) };
  const known = ['random', 'advice', ...LEVELS, ...named];
  throw new RangeError(
    `There is no bot '${entrant}'${suggestion(entrant, known) || `; there are ${known.join(', ')}`}`,
  );
}

function withCard(game: Game, name: string, value: unknown): Game {
  const [card, field] = [name.slice(0, name.lastIndexOf('.')), name.slice(name.lastIndexOf('.') + 1)];
  const { fields = {} } = game.cards ?? {};
  if (!Object.hasOwn(fields, card))
    throw new RangeError(`'${game.id}' has no card '${card}'${suggestion(card, Object.keys(fields))}`);
  const numbers = [
    ...new Set([
      'count',
      ...Object.keys(fields[card]!).filter((key) => typeof fields[card]![key] === 'number'),
    ]),
  ];
  if (!numbers.includes(field))
    throw new RangeError(`The card '${card}' has no number '${field}'; it has ${numbers.join(', ')}`);
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be a number, not ${JSON.stringify(value)}`);
  return game.cards!.with(card, field, value as number);
}

function variantOf(subject: Subject, changes: Changes, entrants: readonly Entrant[], seats: number): Variant {
  const options: Record<string, unknown> = { ...subject.defaults };
  let { game } = subject;
  for (const [name, value] of Object.entries(changes)) {
    if (name.includes('.')) game = withCard(game, name, value);
    else options[name] = value;
  }
  // A wrong option or number of seats is the caller's mistake, not a crash of the game.
  new Match({ ...game, setup: () => null }, { options, seats, seed: 0 });
  return { game, options, players: entrants.map((entrant, at) => playerFor(entrant, at, game, subject)) };
}

export function experimentOn(subject: Subject, settings: Settings): Experiment {
  const { game, bot, id = game.id } = subject;
  const {
    bots = [bot || game.guess ? 'normal' : 'random'],
    matches = 1000,
    seed = 'playtest',
    set = {},
    compare,
  } = settings;
  const { min, max } = game.seats;
  const { seats = Math.min(max, Math.max(subject.seats ?? min, bots.length)) } = settings;
  if (!(Number.isInteger(matches) && matches >= 1 && matches <= MOST_MATCHES))
    throw new RangeError(`The number of matches must be from 1 to ${MOST_MATCHES}, not ${matches}`);
  const first = variantOf(subject, set, bots, seats);
  if (bots.length === 0 || bots.length > seats)
    throw new RangeError(`${bots.length} bots can't share ${seats} seats`);
  const variants = compare
    ? ([first, variantOf(subject, { ...set, ...compare }, bots, seats)] as const)
    : ([first] as const);
  return {
    id,
    variants,
    settings,
    seats,
    matches,
    deals: Math.ceil(matches / bots.length),
    seed: String(seed),
  };
}
