import {
  createDeck,
  moveCards,
  pile,
  RANKS,
  viewPiles,
  type Card,
  type Piles,
  type PilesView,
} from '@cards/deck';
import { IllegalMove, type Game, type Random } from '@parlour/core';
import {
  cardMoves,
  FOUNDATIONS,
  isFoundation,
  isSafeToSendHome,
  numbered,
  objection,
  patienceOutcome,
  readMove,
  sendHome,
  valueOf,
  type CardMove,
  type PatienceMove,
  type PatienceState,
} from './patience.js';
import { patienceNews } from './patience-events.js';

export interface FreeCellOptions {
  /** A Microsoft deal number. Default: one of the first 32,000 that can be won. */
  readonly deal?: number;
}

export interface FreeCellState extends PatienceState {
  readonly deal: number;
}

export interface FreeCellView {
  /** `cell0` to `cell3`, `foundation0` to `foundation3`, and `column0` to `column7`. */
  readonly piles: PilesView;
  readonly deal: number;
  readonly moves: number;
}

export const CELLS = /* @__PURE__ */ numbered('cell', 4);
export const COLUMNS = /* @__PURE__ */ numbered('column', 8);
const LAST_DEAL = 2 ** 31 - 1;
const UNWINNABLE = 11_982;

/** The cards of a Microsoft FreeCell deal in the order dealt: row by row, eight to a row. */
export function microsoftDeal(number: number): Card[] {
  if (!Number.isInteger(number) || number < 1 || number > LAST_DEAL) {
    throw new RangeError(`FreeCell deals are numbered from 1 to ${LAST_DEAL}, so ${number} is none`);
  }
  const deck = createDeck({ ranks: ['A', ...RANKS.slice(0, -1)] });
  let state = number;
  return Array.from({ length: 52 }, () => {
    // The rand() of Microsoft's C library.
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const index = (state >> 16) % deck.length;
    const card = deck[index]!;
    deck[index] = deck.at(-1)!;
    deck.pop();
    return card;
  });
}

function anyDeal(random: Random): number {
  const number = 1 + random.int(31_999);
  return number < UNWINNABLE ? number : number + 1;
}

function refuse(piles: PilesView, move: CardMove): string | undefined {
  if (isFoundation(move.from)) return 'A card that is home stays there';
  if (CELLS.includes(move.to) && piles[move.to]!.length > 0) return 'A free cell holds one card';
  const reason = objection(piles, move);
  if (reason || move.count === 1) return reason;
  const free = (names: string[]): number =>
    names.filter((name) => name !== move.to && piles[name]!.length === 0).length;
  const most = (free(CELLS) + 1) * 2 ** free(COLUMNS);
  return move.count > most
    ? `The free cells and spaces let you move ${most} at once, not ${move.count}`
    : undefined;
}

export function freeCellCardMoves(piles: PilesView): CardMove[] {
  return cardMoves(piles, [...CELLS, ...COLUMNS], [...FOUNDATIONS, ...COLUMNS, ...CELLS], (move) =>
    refuse(piles, move),
  );
}

/** No card lies on a lower one, so all can go home in order. */
export function isUntangled(piles: PilesView): boolean {
  return COLUMNS.every((name) =>
    piles[name]!.every((card, at, cards) => at === 0 || valueOf(card!) <= valueOf(cards[at - 1]!)),
  );
}

/** The top cards that may go home by themselves, where a foundation is ready for them. */
export function unneededCards(piles: PilesView): (readonly [pile: string, card: Card])[] {
  const isFinishing = isUntangled(piles);
  return [...CELLS, ...COLUMNS].flatMap((name) => {
    const card = piles[name]!.at(-1);
    return card && (isFinishing || isSafeToSendHome(card, piles)) ? [[name, card] as const] : [];
  });
}

function automaticStep(piles: Piles): Piles | undefined {
  const seen = viewPiles(piles, 0);
  return sendHome(piles, seen, unneededCards(seen));
}

/** FreeCell. A run moves at once when the free cells and spaces would let it go card by card. */
export const freeCell: Game<FreeCellState, PatienceMove, FreeCellView, FreeCellOptions> = {
  id: 'freecell',
  version: 1,
  seats: { min: 1, max: 1 },

  setup(options, _seats, random) {
    const deal = options.deal ?? anyDeal(random);
    const cards = microsoftDeal(deal);
    const piles = Object.fromEntries([
      ...[...CELLS, ...FOUNDATIONS].map((name) => [name, pile()]),
      ...COLUMNS.map((name, column) => [name, pile(cards.filter((_, index) => index % 8 === column))]),
    ]);
    return { piles, deal, moves: 0, resigned: false };
  },

  actors: (state) => (patienceOutcome(state) ? [] : [0]),

  moves: ({ piles, moves }) => [
    // The deal is left as it is until the player has made a move.
    ...(moves > 0 && automaticStep(piles) ? [{ kind: 'auto' } as const] : []),
    ...freeCellCardMoves(viewPiles(piles, 0)),
    { kind: 'resign' },
  ],

  play(state, _seat, given) {
    const move = readMove(given, state.piles);
    if (move.kind === 'move') {
      const reason = refuse(viewPiles(state.piles, 0), move);
      if (reason) throw new IllegalMove(reason);
      return {
        ...state,
        moves: state.moves + 1,
        piles: moveCards(state.piles, move.from, move.to, move.count),
      };
    }
    if (move.kind === 'resign') return { ...state, resigned: true };
    if (move.kind === 'draw') throw new IllegalMove('FreeCell has no stock');
    const piles = automaticStep(state.piles);
    if (!piles) throw new IllegalMove('No card can go home by itself');
    return { ...state, piles };
  },

  view: ({ piles, deal, moves }) => ({ piles: viewPiles(piles, 0), deal, moves }),
  outcome: patienceOutcome,
  ...patienceNews,
};
