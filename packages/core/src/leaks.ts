import type { Game, GameEvent, Viewer } from './game.js';
import { sameJson } from './plain-json.js';

/** The shape of a pile of `@cards/deck`, which says for itself who may see it. */
interface Pile {
  readonly cards: readonly string[];
  readonly visibility: string;
  readonly owner?: number;
  readonly turned?: Readonly<Record<string, string>>;
}

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isPile = (value: object): value is Pile =>
  Array.isArray((value as Pile).cards) && typeof (value as Pile).visibility === 'string';

function pilesIn(value: unknown): Pile[] {
  if (!isNested(value)) return [];
  return isPile(value) ? [value] : Object.values(value).flatMap(pilesIn);
}

function withCardsSwapped(value: unknown, swap: (card: string) => string): unknown {
  if (!isNested(value)) return value;
  if (Array.isArray(value)) return value.map((item) => withCardsSwapped(item, swap));
  if (!isPile(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, withCardsSwapped(item, swap)]),
    );
  }
  const marks = Object.entries(value.turned ?? {}).map(([card, mark]) => [swap(card), mark]);
  return {
    ...value,
    cards: value.cards.map(swap),
    ...(value.turned && { turned: Object.fromEntries(marks) }),
  };
}

const CARD_LIST = /\[("[2-9TJQKA][cdhs](#\d+)?",){2}/;

/** Follows what one viewer has been shown of a match's piles, and finds what gives away any of the rest. */
export class LeakFinder {
  readonly #viewer: Viewer;
  readonly #shown = new Set<string>();
  #neverShown: string[] = [];

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
  }

  /** Call with each state in turn. A view must stay the same when the cards never shown change places. */
  inView<State>(game: Game<State>, state: State, seats: number): string | undefined {
    const viewer = this.#viewer;
    const piles = pilesIn(state);
    const view = game.view(state, viewer);
    if (piles.length === 0) {
      const text = JSON.stringify(state);
      const shouldHide = CARD_LIST.test(text) && (seats > 1 || /"(deck|stock)":/.test(text));
      return shouldHide && sameJson(view, state) ? 'is the whole state, with every card in it' : undefined;
    }
    for (const { cards, visibility, owner, turned } of piles) {
      for (const card of cards) {
        const mark = turned?.[card] ?? visibility;
        if (mark === 'faceUp' || (mark === 'faceUpIfOwned' && owner === viewer)) this.#shown.add(card);
      }
    }
    const hidden = [...new Set(piles.flatMap(({ cards }) => cards))].filter((card) => !this.#shown.has(card));
    this.#neverShown = hidden;
    const next = new Map(hidden.map((card, index) => [card, hidden[(index + 1) % hidden.length]!]));
    const swapped = withCardsSwapped(state, (card) => next.get(card) ?? card) as State;
    if (sameJson(game.view(swapped, viewer), view)) return undefined;
    const named = this.#mentionedIn(view);
    return named ? `leaks "${named}"` : 'depends on cards that it has never been shown';
  }

  /** Call after `inView` of the state that the move led to. */
  inEvents(events: readonly GameEvent[]): string | undefined {
    const named = this.#mentionedIn(events);
    return named && `leak "${named}"`;
  }

  #mentionedIn(value: unknown): string | undefined {
    const text = JSON.stringify(value);
    return this.#neverShown.find((card) => text.includes(JSON.stringify(card)));
  }
}
