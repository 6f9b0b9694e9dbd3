import { pile, type Card, type Piles, type Visibility } from '@cards/deck';
import { intern } from './intern.js';
import type { PileKind, PileSpec } from './rules.js';

const KINDS: Readonly<Record<PileKind, readonly [per: 'seat' | 'table', Visibility]>> = {
  hand: ['seat', 'faceUpIfOwned'],
  secret: ['seat', 'faceUpIfOwned'],
  played: ['seat', 'faceUp'],
  spread: ['seat', 'faceUp'],
  won: ['seat', 'faceUp'],
  'face-down': ['table', 'faceDown'],
  'face-up': ['table', 'faceUp'],
  row: ['table', 'faceUp'],
};

/** A declared pile, with its defaults filled in. */
export interface PilePlan extends Required<Omit<PileSpec, 'label'>> {
  readonly name: string;
  readonly label: string | undefined;
  /** The name of the pile that each seat means by it, such as `hand2`. */
  readonly names: readonly string[];
}

export function planPiles(
  specs: Readonly<Record<string, PileKind | PileSpec>>,
  seats: number,
  teams: number | undefined,
): PilePlan[] {
  return Object.entries(specs).map(([name, given]) => {
    const spec = typeof given === 'string' ? { kind: given } : given;
    if (!Object.hasOwn(KINDS, spec.kind)) {
      throw new TypeError(
        `The pile '${name}' can't be a '${spec.kind}'; the kinds are ${Object.keys(KINDS).join(', ')}`,
      );
    }
    const { kind, label, per = KINDS[kind][0], visibility = KINDS[kind][1] } = spec;
    if (per !== 'seat' && visibility === 'faceUpIfOwned') {
      throw new TypeError(`The pile '${name}' has no one owner, so it must be face up or face down`);
    }
    const names = Array.from({ length: seats }, (_, seat) =>
      per === 'table' ? name : intern(name + (per === 'team' && teams ? seat % teams : seat)),
    );
    return { name, kind, per, visibility, label, names };
  });
}

/** Every pile, empty but for the stock. */
export function layPiles(plans: readonly PilePlan[], seats: number, stock: readonly Card[]): Piles {
  const piles = [];
  for (const { names, per, visibility } of plans) {
    for (let seat = 0; seat < seats; seat++)
      piles.push([names[seat], pile([], visibility, per === 'seat' ? seat : undefined)]);
  }
  return Object.fromEntries([...piles, ['stock', pile(stock, 'faceDown')]]);
}
