import type { Card, PilesView } from '@cards/deck';
import type { Area, Layout } from '@cards/layout';
import type { Outcome, Seat, Viewer } from '@parlour/core';
import { namesOf, toCard, type SpokeCard } from '../libraries/cards.js';
import { toLayout, toSpaceSettings, type Part } from './areas.js';
import type { Seating } from './seating.js';

type List<T> = readonly (T | null)[] | null;

interface SpokePile {
  readonly name: string | null;
  readonly cards: List<SpokeCard>;
  readonly owner: number;
  readonly answer: string | null;
}

interface SpokeUser {
  readonly playerDealingOrder: number;
  readonly cards: List<SpokeCard>;
  readonly score: number;
  readonly status: string | null;
}

/** A `CardGame`, as the host gets it. A program may have set any part of it to null. */
export interface SpokeTable {
  readonly users: List<SpokeUser>;
  readonly piles: List<SpokePile>;
  readonly deck: SpokePile | null;
  readonly mainArea: Part;
  readonly uprightArea: Part;
  readonly userAreas: List<Part>;
  readonly handSpace: Part;
  readonly roundTable: boolean;
  readonly summary: string | null;
  readonly winners: List<SpokeUser>;
}

/** One of the answers to a question. */
export interface Answer {
  readonly text: string;
  /** The pile that is touched to give it. */
  readonly pile?: string;
  /** The card of that pile, if the answer stands for one. */
  readonly card?: Card;
}

const present = <T>(list: List<T> | undefined): T[] => list?.filter((item) => item !== null) ?? [];
const isEmpty = ({ spaces, textAreas, areas }: Area): boolean => !spaces && !textAreas && !areas;
const BARE: Layout = { numberOfCardsHorizontal: 4, numberOfCardsVertical: 2 };
const MOST_CARDS = 5000;

/** A game's cards and furniture at one moment, checked. It holds every secret; views are cut from it. */
export class Table {
  /** The whole layout if the game made one, or else the parts of a round table. */
  readonly furniture: { readonly layout: Layout } | { readonly seating: Seating };
  readonly outcome: Outcome;
  readonly #piles = new Map<string, { cards: SpokeCard[]; owner: number; answer: string | null }>();

  constructor(game: SpokeTable | undefined, seats: number) {
    const all = present(game?.users);
    const users = Array.from({ length: seats }, (_, seat) =>
      all.find((user) => user.playerDealingOrder === seat),
    );
    const hands = users.map((user, owner) => ({
      name: `hand${owner}`,
      cards: user?.cards ?? [],
      owner,
      answer: null,
    }));
    let total = 0;
    for (const { name, cards, owner, answer } of game
      ? new Set(present([...hands, game.deck, ...present(game.piles)]))
      : []) {
      if (this.#piles.has(name ?? '')) throw new Error(`two piles are named '${name}'; rename one`);
      if ((total += 1 + (cards?.length ?? 0)) > MOST_CARDS)
        throw new Error(`a table holds at most ${MOST_CARDS} cards`);
      for (const card of present(cards)) if (card.value < 0 || card.value > 13 || !card.type) toCard(card);
      this.#piles.set(name ?? '', { cards: present(cards), owner, answer });
    }

    const winners = [...new Set(present(game?.winners).map((user) => user.playerDealingOrder))];
    const scores = users.map((user) => user?.score ?? 0);
    this.outcome = {
      winners: winners.filter((seat) => seat >= 0 && seat < seats).sort((a, b) => a - b),
      ...(scores.some(Boolean) && { scores }),
      ...(game?.summary && { summary: game.summary }),
    };

    const main = game?.mainArea ? toLayout(game.mainArea, "'mainArea'") : BARE;
    if (!game?.roundTable) {
      this.furniture = { layout: main };
      return;
    }
    const places = users.map((user, seat) => {
      const own = game.userAreas?.[seat];
      const area = own && toLayout(own, `'userAreas[${seat}]'`);
      return { area: area && !isEmpty(area) ? area : null, status: user?.status ?? '' };
    });
    const centre = isEmpty(main) ? this.#usualCentre() : main;
    this.furniture = {
      seating: {
        centre,
        upright: game.uprightArea && toLayout(game.uprightArea, "'uprightArea'"),
        hand: toSpaceSettings(game.handSpace, "'handSpace'"),
        seats: places,
      },
    };
  }

  /** With no furniture of its own, a game shows its piles in rows. */
  #usualCentre(): Area {
    const names = [...this.#piles.keys()].filter((name) => !/^hand\d+$/.test(name)).slice(0, 60);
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

  /** Equal cards are numbered in the order in which this viewer sees them, so a number tells nothing. */
  pilesFor(viewer: Viewer): PilesView {
    const copies = new Map<Card, number>();
    const show = (card: SpokeCard, owner: number): Card | null => {
      if (card.state !== 'FaceUp' && (card.state !== 'FaceUpIfOwned' || owner !== viewer)) return null;
      const face = toCard(card);
      const copy = (copies.get(face) ?? 0) + 1;
      copies.set(face, copy);
      return copy === 1 ? face : toCard(card, copy);
    };
    return Object.fromEntries(
      [...this.#piles].map(([name, { cards, owner }]) => [name, cards.map((card) => show(card, owner))]),
    );
  }

  /** Finds what each answer stands for, among the cards that a seat sees in `piles`. Its own hand comes first. */
  place(answers: readonly string[], seat: Seat, piles: PilesView): Answer[] {
    const places = new Map<string, Omit<Answer, 'text'>[]>();
    const offer = (text: string, place: Omit<Answer, 'text'>): void => {
      if (!places.get(text)?.push(place)) places.set(text, [place]);
    };
    const ownFirst = [...this.#piles].sort(
      ([, a], [, b]) => Number(b.owner === seat) - Number(a.owner === seat),
    );
    for (const [pile, { cards, answer }] of ownFirst) {
      if (answer) offer(answer, { pile });
      piles[pile]!.forEach((card, i) => card && offer(namesOf(cards[i]!)[0], { pile, card }));
    }
    return answers.map((text) => ({ text, ...places.get(text)?.shift() }));
  }
}
