// A game may take no notice of a field, and a client could then fill the store with it.
import { isOffered, type Game, type Step } from '@parlour/core';
import { sameJson } from '@parlour/core/internal';
import { isDeepStrictEqual } from 'node:util';

const MOST_TRIES = 64;
const SHORT_VALUE = 64;

type Fields = Record<string, unknown>;
const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Each field at any depth, with the object that holds it. */
function fieldsIn(value: unknown): { holder: Fields; key: string }[] {
  if (!isNested(value)) return [];
  const own = Array.isArray(value) ? [] : Object.keys(value).map((key) => ({ holder: value, key }));
  return [...own, ...Object.values(value).flatMap(fieldsIn)];
}

function omit(move: unknown, fields: ReturnType<typeof fieldsIn>): unknown {
  const text = JSON.stringify(move, function (this: Fields, key, value) {
    return fields.some((field) => field.holder === this && field.key === key) ? undefined : value;
  });
  return JSON.parse(text);
}

/** Whether `move` is `part`, with or without more fields. */
export function isPartOf(part: unknown, move: unknown): boolean {
  if (!isNested(part) || !isNested(move)) return part === move;
  if (Array.isArray(part) && part.length !== move.length) return false;
  return Object.entries(part).every(([key, value]) => isPartOf(value, move[key]));
}

/** A legal step's move, without the fields that make no difference. `replay` plays another in its place. */
export function bareMove(game: Game, step: Step, replay: (move: unknown) => unknown): unknown {
  const { before, seat, move } = step;
  const fields = fieldsIn(move);
  if (fields.length === 0) return move;
  const [moves, choices = []] = [game.moves(before, seat), game.choices?.(before, seat)];
  const isListed = (one: unknown): boolean => moves.some((listed) => sameJson(listed, one));
  if (isListed(move) || isOffered(choices, move)) return move;

  const events = game.events?.(step, seat);
  function doesTheSame(other: unknown): boolean {
    try {
      const after = replay(other);
      const isSame = isDeepStrictEqual(after, step.after);
      return isSame && isDeepStrictEqual(game.events?.({ before, seat, move: other, after }, seat), events);
    } catch {
      return false;
    }
  }
  const known = new Set(fieldsIn(moves).map(({ key }) => key));
  for (const choice of choices) if ('name' in choice && choice.name) known.add(choice.name);
  const sizeOf = ({ holder, key }: (typeof fields)[number]): number =>
    key.length + JSON.stringify(holder[key]).length;
  const suspects = fields.filter((field) => !known.has(field.key) || sizeOf(field) > SHORT_VALUE);
  if (suspects.length === 0) return move;
  const stripped = omit(move, suspects);
  // Choices say all that may be done, so one that they offer is the move, even if the game would keep the rest.
  if (isOffered(choices, stripped) || doesTheSame(stripped)) return stripped;

  // Halving finds the few that matter among many that don't.
  const idle: typeof fields = [];
  let tries = MOST_TRIES;
  function sift(some: typeof fields): void {
    if (tries-- <= 0) return;
    if (doesTheSame(omit(move, [...idle, ...some]))) idle.push(...some);
    else if (some.length > 1)
      for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) sift(half);
  }
  sift(suspects);
  return omit(move, idle);
}
