import {
  cardsIn,
  draw,
  moveCards,
  pile,
  shuffle,
  standardDeck,
  turnCards,
  viewPiles,
  type Card,
  type Piles,
  type PilesView,
} from '@cards/deck';
import { IllegalMove, type Game } from '@parlour/core';
import {
  buildsDown,
  cardMoves,
  FOUNDATIONS,
  homeOf,
  isColumn,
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

export interface KlondikeOptions {
  /** Cards turned from the stock at a time. Default 1. */
  readonly draw?: 1 | 3;
}

export interface KlondikeState extends PatienceState {
  readonly draw: 1 | 3;
  /** True once the player has seen every card of the stock. */
  readonly stockSeen: boolean;
}

export interface KlondikeView {
  /** `stock`, `waste`, `foundation0` to `foundation3`, and `column0` to `column6`. */
  readonly piles: PilesView;
  readonly draw: 1 | 3;
  readonly moves: number;
  /** False when the player has seen the whole stock, and turning it brings up nothing that fits. */
  readonly stockMayHelp: boolean;
}

export const COLUMNS = /* @__PURE__ */ numbered('column', 7);

function refuse(piles: PilesView, move: CardMove): string | undefined {
  if (move.from === 'stock') return 'Turn the stock, and play from the waste';
  if (move.to === 'stock' || move.to === 'waste') return 'Cards can’t be put there';
  const reason = objection(piles, move);
  const isToSpace = !reason && isColumn(move.to) && piles[move.to]!.length === 0;
  return isToSpace && valueOf(piles[move.from]!.at(-move.count)!) !== 13
    ? 'Only a king can fill a space'
    : reason;
}

export function klondikeCardMoves(piles: PilesView): CardMove[] {
  return cardMoves(piles, ['waste', ...COLUMNS, ...FOUNDATIONS], [...FOUNDATIONS, ...COLUMNS], (move) =>
    refuse(piles, move),
  );
}

const reserveSize = (piles: Piles): number => cardsIn(piles, 'stock').length + cardsIn(piles, 'waste').length;

function turnStock(piles: Piles, count: number): Piles {
  const left = cardsIn(piles, 'stock').length;
  return left > 0
    ? draw(piles, 'stock', 'waste', Math.min(count, left))
    : draw(piles, 'waste', 'stock', reserveSize(piles));
}

/** The cards that turning the stock can bring to the top of the waste. */
function reachable({ piles, draw: count }: KlondikeState): Card[] {
  const tops: Card[] = [];
  for (let turn = 0; turn < 2 * Math.ceil(reserveSize(piles) / count) + 1; turn++) {
    piles = turnStock(piles, count);
    tops.push(...cardsIn(piles, 'waste').slice(-1));
  }
  return tops;
}

/** One step of the finish, which needs every column face up. It skips the turning of the stock. */
function finishingStep(state: KlondikeState): Piles | undefined {
  const { piles } = state;
  if (COLUMNS.some((name) => piles[name]!.turned)) return undefined;
  // Drawing three, a card of the reserve can stay out of reach, so the player must clear it first.
  if (state.draw === 3 && reserveSize(piles) > 1) return undefined;
  const candidates = [...COLUMNS, 'waste', 'stock'].flatMap((name) =>
    cardsIn(piles, name)
      .slice(isColumn(name) ? -1 : 0)
      .map((card) => [name, card] as const),
  );
  return sendHome(piles, viewPiles(piles, 0), candidates);
}

function dealColumns(deck: readonly Card[]): Piles {
  let piles: Piles = {
    stock: pile(deck, 'faceDown'),
    ...Object.fromEntries(['waste', ...FOUNDATIONS, ...COLUMNS].map((name) => [name, pile()])),
  };
  for (let row = 0; row < 7; row++) for (const name of COLUMNS.slice(row)) piles = draw(piles, 'stock', name);
  for (const name of COLUMNS) piles = turnCards(piles, name, cardsIn(piles, name).slice(0, -1), 'faceDown');
  return piles;
}

/** Klondike, with any number of passes through the stock. */
export const klondike: Game<KlondikeState, PatienceMove, KlondikeView, KlondikeOptions> = {
  id: 'klondike',
  version: 1,
  seats: { min: 1, max: 1 },

  setup({ draw: count = 1 }, _seats, random) {
    if (count !== 1 && count !== 3) throw new RangeError(`Klondike draws 1 or 3 cards, not ${count}`);
    return {
      piles: dealColumns(shuffle(standardDeck(), random)),
      draw: count,
      moves: 0,
      resigned: false,
      stockSeen: false,
    };
  },

  actors: (state) => (patienceOutcome(state) ? [] : [0]),

  moves: (state) => [
    ...(finishingStep(state) ? [{ kind: 'auto' } as const] : []),
    ...klondikeCardMoves(viewPiles(state.piles, 0)),
    ...(reserveSize(state.piles) > 0 ? [{ kind: 'draw' } as const] : []),
    { kind: 'resign' },
  ],

  play(state, _seat, given) {
    const move = readMove(given, state.piles);
    const moves = state.moves + 1;
    if (move.kind === 'move') {
      const reason = refuse(viewPiles(state.piles, 0), move);
      if (reason) throw new IllegalMove(reason);
      const piles = moveCards(state.piles, move.from, move.to, move.count);
      return {
        ...state,
        moves,
        piles: turnCards(piles, move.from, cardsIn(piles, move.from).slice(-1), 'faceUp'),
      };
    }
    if (move.kind === 'draw') {
      if (reserveSize(state.piles) === 0) throw new IllegalMove('The stock is used up');
      const piles = turnStock(state.piles, state.draw);
      return { ...state, moves, piles, stockSeen: state.stockSeen || cardsIn(piles, 'stock').length === 0 };
    }
    if (move.kind === 'resign') return { ...state, resigned: true };
    const piles = finishingStep(state);
    if (!piles) throw new IllegalMove('The game can’t finish itself yet');
    return { ...state, piles };
  },

  view(state) {
    const piles = viewPiles(state.piles, 0);
    const tops = COLUMNS.map((name) => piles[name]!.at(-1));
    const fits = (card: Card): boolean =>
      homeOf(card, piles) !== undefined ||
      tops.some((top) => (top ? buildsDown(card, top) : valueOf(card) === 13));
    return {
      piles,
      draw: state.draw,
      moves: state.moves,
      stockMayHelp: !state.stockSeen || reachable(state).some(fits),
    };
  },

  outcome: patienceOutcome,
  ...patienceNews,
};
