import type { Card, Pile } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { intern } from './intern.js';
import { checkKeys, checkOneOf, mistake } from './mistakes.js';
import type { PileKind, PileSpec, PileVisibility } from './rules.js';
import { EVERYBODY, type Viewers } from './state.js';

const KINDS: Readonly<Record<PileKind, { per: 'seat' | 'table'; visibility: PileVisibility }>> = {
  hand: { per: 'seat', visibility: 'faceUpIfOwned' },
  secret: { per: 'seat', visibility: 'faceUpIfOwned' },
  deck: { per: 'seat', visibility: 'faceDown' },
  discard: { per: 'seat', visibility: 'faceUp' },
  played: { per: 'seat', visibility: 'faceUp' },
  spread: { per: 'seat', visibility: 'faceUp' },
  field: { per: 'seat', visibility: 'faceUp' },
  won: { per: 'seat', visibility: 'faceUp' },
  'face-down': { per: 'table', visibility: 'faceDown' },
  'face-up': { per: 'table', visibility: 'faceUp' },
  row: { per: 'table', visibility: 'faceUp' },
  market: { per: 'table', visibility: 'faceUp' },
  box: { per: 'table', visibility: 'faceUp' },
};
const VISIBILITIES = ['faceUp', 'faceDown', 'faceUpIfOwned', 'faceUpToTeam', 'faceUpToOthers'];
const IN_PLAY: readonly PileKind[] = ['played', 'spread', 'field'];

/** A declared pile, with its defaults filled in. */
export interface PilePlan {
  readonly name: string;
  readonly kind: PileKind;
  readonly per: 'seat' | 'team' | 'table';
  readonly visibility: PileVisibility;
  readonly keepsState: boolean;
  /** Whether its cards' triggers and lasting effects work. */
  readonly isInPlay: boolean;
  /** False for a stock that the game does not list. */
  readonly isListed: boolean;
  readonly label: string | undefined;
  readonly start: PileSpec['start'];
  readonly refill: { readonly from: string; readonly keep: number } | undefined;
  /** The name of the pile that each seat means by it, such as `hand2`. */
  readonly names: readonly string[];
}

/** One pile of a table with a certain number of seats. */
export interface Place {
  readonly name: string;
  readonly plan: PilePlan;
  /** The first seat that it belongs to. */
  readonly owner: Seat | undefined;
  readonly seenBy: Viewers;
  readonly empty: Pile;
}

/** The piles of a table, and the place that each seat means by each name. */
export interface Places {
  readonly list: readonly Place[];
  readonly bySeat: ReadonlyMap<string, readonly number[]>;
  /** Those whose cards' triggers and lasting effects work. */
  readonly inPlay: readonly number[];
}

function planPile(name: string, given: PileKind | PileSpec, all: readonly string[]): Omit<PilePlan, 'names'> {
  const spec = typeof given === 'string' ? { kind: given } : given;
  const place = `piles.${name}`;
  checkKeys(spec, ['kind', 'per', 'visibility', 'keepsState', 'label', 'start', 'refill'], place);
  checkOneOf(spec.kind ?? null, Object.keys(KINDS), place, 'the kind');
  const { kind, label, start, per = KINDS[kind].per, visibility = KINDS[kind].visibility } = spec;
  checkOneOf(per, ['seat', 'team', 'table'], place, "'per'");
  checkOneOf(visibility, VISIBILITIES, place, 'the visibility');
  if (per === 'table' && visibility !== 'faceUp' && visibility !== 'faceDown')
    throw mistake(place, 'the pile has no owner, so it must be face up or face down');
  if (name === 'stock' && per !== 'table') throw mistake(place, 'all share the stock');
  const refill = typeof spec.refill === 'string' ? { from: spec.refill } : spec.refill;
  if (refill) checkKeys(refill, ['from', 'keep'], `${place}.refill`);
  checkOneOf(refill?.from, all, place, 'the pile that it is refilled from');
  // prettier-ignore
  return {
    name, kind, per, visibility, label, start, isListed: true, refill: refill && { keep: 0, ...refill },
    keepsState: spec.keepsState ?? kind === 'field', isInPlay: IN_PLAY.includes(kind) && visibility === 'faceUp',
  };
}

export function planPiles(
  specs: Readonly<Record<string, PileKind | PileSpec>>,
  seats: number,
  teams: number | undefined,
): PilePlan[] {
  const all = { ...specs, stock: specs.stock ?? 'face-down' };
  const plans = Object.entries(all).map(([name, given]): PilePlan => {
    const plan = planPile(name, given, Object.keys(all));
    const names = Array.from({ length: seats }, (_, seat) =>
      plan.per === 'table' ? name : intern(name + (plan.per === 'team' && teams ? seat % teams : seat)),
    );
    return { ...plan, names, isListed: Object.hasOwn(specs, name) };
  });
  const names = plans.flatMap((plan) => [...new Set(plan.names)]);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw mistake('piles', `two piles would be called '${twice}'`);
  return plans;
}

function placeOf(plan: PilePlan, seat: Seat, seats: number, teams = seats): Place {
  const { per, visibility, names } = plan;
  const all = [...Array(seats).keys()];
  const team = all.filter((other) => other % teams === seat % teams);
  const owners = per === 'team' ? team : [seat];
  const watchers = {
    faceUp: all,
    faceDown: [],
    faceUpIfOwned: owners,
    faceUpToTeam: team,
    faceUpToOthers: all.filter((other) => !owners.includes(other)),
  }[visibility];
  const isPlain = visibility === 'faceUp' || visibility === 'faceDown';
  const [first, ...sharedWith] = isPlain ? [] : watchers;
  const owner = first ?? (per === 'seat' && isPlain ? seat : undefined);
  const empty: Pile = {
    cards: [] as Card[],
    visibility: isPlain ? visibility : 'faceUpIfOwned',
    ...(owner !== undefined && { owner }),
    ...(sharedWith.length > 0 && { sharedWith }),
  };
  const seenBy = visibility === 'faceUp' ? EVERYBODY : watchers.reduce((bits, one) => bits | (1 << one), 0);
  return { name: names[seat]!, plan, owner: per === 'table' ? undefined : seat, seenBy, empty };
}

export function placesFor(plans: readonly PilePlan[], seats: number, teams: number | undefined): Places {
  const list: Place[] = [];
  const bySeat = new Map<string, number[]>();
  for (const plan of plans) {
    const ids = plan.names.slice(0, seats).map((name, seat) => {
      const known = list.findIndex((place) => place.name === name);
      return known >= 0 ? known : list.push(placeOf(plan, seat, seats, teams)) - 1;
    });
    bySeat.set(plan.name, ids);
  }
  return { list, bySeat, inPlay: [...list.keys()].filter((id) => list[id]!.plan.isInPlay) };
}
