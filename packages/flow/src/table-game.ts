import { cardSet, faceOf, isJoker, rankValue, type Card, type CardSet } from '@cards/deck';
import { arrange, countSeats, readLayout, type Layout } from '@cards/layout';
import { cardGame, type CardGame } from './game.js';
import type { PileKind } from './rules.js';
import type { Action } from './steps.js';
import type { Table } from './table.js';

export interface TableGameOptions {
  /** Default `table`. */
  readonly id?: string;
  /** The games whose rules the table may name. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- any game's vars and options will do
  readonly games?: readonly CardGame<any, any>[];
  /** The look of its cards, if they are not the standard ones. */
  readonly set?: CardSet;
}

const placedIn = (layout: Layout): ReturnType<typeof arrange>['spaces'] =>
  arrange(layout, {}, { width: 100, height: 100 }).spaces;

function pilesOf(layout: Layout): Record<string, PileKind> {
  const piles: Record<string, PileKind> = {};
  for (const { name, source, spread, area } of placedIn(layout)) {
    const own = area.seat === undefined ? undefined : /^(.*)\{seat\}$/.exec(source.name)?.[1];
    const isHand = own === 'hand' || (spread !== 'stack' && !Object.values(piles).includes('hand'));
    if (own !== undefined) piles[own] ??= isHand ? 'hand' : 'spread';
    else piles[name] = spread === 'stack' ? 'face-up' : 'row';
  }
  const names = Object.keys(piles);
  const pack =
    names.find((name) => /^(stock|deck)$/i.test(name)) ?? names.find((name) => piles[name] === 'face-up');
  return pack ? { ...piles, [pack]: 'face-down' } : piles;
}

function deckOf(
  cards: readonly Card[] | undefined,
  set: CardSet | undefined,
): readonly Card[] | CardSet | undefined {
  const isStandard = cards?.every((card) => isJoker(card) || rankValue(card) > 0) ?? true;
  return set ?? (isStandard ? cards : cardSet({ cards: cards!.map(faceOf) }));
}

/** No rules at all: in their turn, a player moves cards as they like. */
function freePlay(id: string, layout: Layout, set: CardSet | undefined): CardGame {
  const { cards, handSize = 5 } = layout.game ?? {};
  const seats = Math.max(1, countSeats(layout));
  const piles = pilesOf(layout);
  const names = Object.keys(piles);
  const ofKind = (kind: PileKind): string[] => names.filter((name) => piles[name] === kind);
  const [[pack], [hand]] = [ofKind('face-down'), ofKind('hand')];

  function deal(table: Table): void {
    const places = hand ? seats : ofKind('row').length;
    const each = Math.min(handSize, Math.floor(table.cards('stock').length / places));
    if (hand) table.deal(hand, each);
    else for (const row of ofKind('row')) table.move('stock', row, each);
    if (pack) table.move('stock', pack, 'all');
  }

  const goOn = (table: Table): void => table.passTo(table.seat);
  const lift = (from: string, to: string): Action<Table> =>
    from === pack
      ? { draw: from, to, name: `${from} to ${to}`, do: goOn }
      : { card: from, to, name: `${from} to ${to}`, do: goOn };
  // A second tap sends a card to the first place that is listed.
  const places = [
    ...ofKind('hand'),
    ...names.filter((name) => name !== hand && name !== pack),
    ...ofKind('face-down'),
  ];
  const choices: Action<Table>[] = [
    ...names.flatMap((from) => places.filter((to) => to !== from).map((to) => lift(from, to))),
    { if: () => !pack && places.length > 0, draw: 'stock', to: places[0], label: 'Draw', do: goOn },
    { if: () => seats > 1, pick: ['next'], label: () => 'End turn' },
    { pick: ['finish'], label: () => 'End game', do: (table) => table.end([]) },
  ];
  const turn = { ask: 'Move any card', choices, advice: (): string => (seats > 1 ? 'next' : 'finish') };
  return cardGame({
    id,
    seats,
    deck: deckOf(cards, set),
    piles,
    look: { layout },
    steps: [deal, { inTurn: turn, until: () => false }],
  });
}

const ALWAYS_SHOWN: readonly PileKind[] = ['hand', 'played', 'spread', 'face-up', 'row'];

function onTable(game: CardGame, layout: Layout): CardGame {
  const seats = Math.max(1, countSeats(layout));
  const { min, max } = game.seats;
  if (seats < min || seats > max) {
    throw new RangeError(
      `The table seats ${seats}, and '${game.id}' needs ${min === max ? min : `${min} to ${max}`}`,
    );
  }
  const drawn = (table: Layout): string[] => placedIn(table).map(({ name }) => name);
  const own = drawn(layout);
  const missing = drawn(game.look.layout(seats, 1.6)).filter(
    (name) => ALWAYS_SHOWN.includes(game.look.kinds[name]!) && !own.includes(name),
  );
  if (missing.length > 0)
    throw new RangeError(`For '${game.id}' the table needs spaces named ${missing.join(', ')}`);
  return {
    ...game,
    seats: { min: seats, max: seats },
    look: { ...game.look, layout: () => layout, fit: undefined },
  };
}

/** A running game on a table, given as a layout or its file: by the rules that it names, or else in free play. */
export function tableGame(
  table: unknown,
  { id = 'table', games = [], set }: TableGameOptions = {},
): CardGame {
  const layout = readLayout(table);
  const rules = layout.game?.rules;
  if (rules === undefined) return freePlay(id, layout, set);
  const game = games.find((one) => one.id === rules);
  if (!game) throw new RangeError(`The table is for '${rules}'; give that game in 'games'`);
  return onTable(game, layout);
}
