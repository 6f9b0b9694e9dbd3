import type { Area, Layout } from '@cards/layout';
import type { Outcome, Seat, Standings } from '@parlour/core';
import type { Faces } from '../libraries/cards.js';
import { toHost } from '../machine/marshal.js';
import { fieldOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import { toLayout, toSpaceSettings, type Part } from './areas.js';
import { lyingPiles, pilesOf, usersOf, type HeldPile, type LyingPiles } from './piles.js';
import { outcomeOf, standingsOf } from './scores.js';
import type { Seating } from './seating.js';

const isEmpty = ({ spaces, textAreas, areas }: Area): boolean => !spaces && !textAreas && !areas;
const BARE: Layout = { numberOfCardsHorizontal: 4, numberOfCardsVertical: 2 };

/** With no furniture of its own, a game shows its piles in rows. */
function usualCentre(piles: readonly HeldPile[]): Area {
  const names = piles.map(({ name }) => name).slice(0, 60);
  const across = Math.max(1, Math.min(names.length, 6));
  return {
    numberOfCardsHorizontal: across * 1.2 - 0.2,
    numberOfCardsVertical: Math.max(1, Math.ceil(names.length / across)) * 1.1 - 0.1,
    spaces: names.map((name, i) => ({
      name,
      xPosition: (i % across) * 1.2,
      yPosition: Math.floor(i / across) * 1.1,
    })),
  };
}

/** What is written on the table. */
export interface Captions {
  readonly status: string;
  /** Each user's status. */
  readonly notes: readonly string[];
  readonly dealer: Seat | null;
}

export function captionsOf(game: Heap | undefined, seats: number): Captions {
  const users = usersOf(game, seats);
  const dealer = game ? users.indexOf(fieldOf<Heap>(game, 'dealer')) : -1;
  return {
    status: (game && fieldOf<string | null>(game, 'status')) ?? '',
    notes: users.map((user) => (user && fieldOf<string | null>(user, 'status')) ?? ''),
    dealer: dealer < 0 ? null : dealer,
  };
}

/** A game's cards, scores and furniture at one stop, checked. It holds every secret; views are cut from it. */
export class Table {
  readonly piles: readonly HeldPile[];
  readonly lying: LyingPiles;
  readonly outcome: Outcome;
  readonly standings: Standings | undefined;
  readonly captions: Captions;
  /** The whole layout if the game made one, or else the parts of a round table. */
  readonly furniture:
    { readonly layout: Layout; readonly upright: Layout | null } | { readonly seating: Seating };

  constructor(game: Heap | undefined, seats: number, faces: Faces) {
    const read = <T>(name: string): T | null => (game ? (toHost(fieldOf(game, name)) as T) : null);
    this.piles = pilesOf(game, seats);
    this.lying = lyingPiles(faces, this.piles);
    this.outcome = outcomeOf(game, seats);
    this.standings = standingsOf(game, seats);
    this.captions = captionsOf(game, seats);

    const layoutOf = (area: Part | undefined, name: string): Layout | null =>
      area ? toLayout(area, `'${name}'`) : null;
    const main = layoutOf(read('mainArea'), 'mainArea') ?? BARE;
    const upright = layoutOf(read('uprightArea'), 'uprightArea');
    if (!read('roundTable')) {
      this.furniture = { layout: main, upright };
      return;
    }
    const own = read<Part[]>('userAreas');
    const places = this.captions.notes.map((status, seat) => {
      const area = layoutOf(own?.[seat], `userAreas[${seat}]`);
      return { area: area && !isEmpty(area) ? area : null, status };
    });
    const centre = isEmpty(main) ? usualCentre(this.piles.slice(seats)) : main;
    const hand = toSpaceSettings(read('handSpace'), "'handSpace'");
    this.furniture = { seating: { centre, upright, hand, seats: places } };
  }
}
