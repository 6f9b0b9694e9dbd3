import { cardSet, type Card, type DataSet } from '@cards/deck';
import type { Effects, Table } from '@cards/flow';
import type { Seat } from '@parlour/core';

export type MasquePile = 'stock' | 'spare' | 'hand' | 'shown' | 'aside';
export type MasqueTable = Table<MasquePile, object, { readonly target: number }, Guest>;

export interface Guest extends Effects<MasqueTable, MasquePile> {
  readonly index: number;
  /** Whom it is played at. */
  readonly chooses?: 'another' | 'anyone';
}

export const rankOf = (card: Card): number => guests.of(card).index;
export const heldBy = (table: MasqueTable, seat: Seat): Card => table.top('hand', seat)!;
const chosen = ({ target }: MasqueTable): Seat => target as Seat;

export function unmask(table: MasqueTable, seat: Seat): void {
  table.move(['hand', seat], ['shown', seat], 'all');
  table.knockOut(seat);
}

function accuse(table: MasqueTable, guess: Card): void {
  const isRight = table.hint(['hand', chosen(table)], (card) => card === guess).length > 0;
  table.say(isRight ? 'right' : 'wrong', { other: chosen(table), card: guess });
  if (isRight) unmask(table, chosen(table));
}

function compare(table: MasqueTable): void {
  const [seat, other] = [table.seat, chosen(table)];
  const lead = table.disclose(
    Math.sign(rankOf(table.peek(other, 'hand')[0]!) - rankOf(table.peek(seat, ['hand', other])[0]!)),
  );
  if (lead === 0) return table.say('level');
  const [winner, loser] = lead > 0 ? [seat, other] : [other, seat];
  const beaten = rankOf(heldBy(table, loser));
  unmask(table, loser);
  table.hint(['hand', winner], (card) => rankOf(card) > beaten);
}

function replaceHand(table: MasqueTable): void {
  const seat = chosen(table);
  const cards = table.move(['hand', seat], ['shown', seat]);
  table.say('discarded', { seat, cards });
  if (cards[0] === 'host') table.knockOut(seat);
  else table.move(table.cards('stock').length > 0 ? 'stock' : 'spare', ['hand', seat]);
}

function swapHands(table: MasqueTable): void {
  table.move('hand', 'aside');
  table.move(['hand', chosen(table)], 'hand');
  table.move('aside', ['hand', chosen(table)]);
}

/** The guest of whom the most copies are out of this seat's sight. */
function likeliest(table: MasqueTable): Card {
  const seen = [...table.hand, ...table.seats.flatMap((seat) => table.cards('shown', seat))];
  const left = (card: Card): number => guests.of(card).count! - seen.filter((one) => one === card).length;
  return guests.faces.slice(1).reduce((best, card) => (left(card) >= left(best) ? card : best));
}

// prettier-ignore
export const guests: DataSet<Guest> = /* @__PURE__ */ cardSet<Guest>({
  gossip: {
    count: 6, index: 1, colour: '#4d5560', icon: 'speech', chooses: 'another',
    text: 'Choose a player, and name any guest but a Gossip. If they hold that guest, they are out.',
    play: {
      ask: (table) => ({ phrase: 'Which guest does {seat} hold?', seat: chosen(table) }),
      choices: [{ pick: () => guests.faces.slice(1), label: (_, card) => guests.name(card), says: 'named', do: accuse }],
      advice: likeliest,
    },
  },
  valet: {
    count: 2, index: 2, colour: '#0f6f7a', icon: 'eye', chooses: 'another',
    text: 'Look at another player’s card.',
    play: (table) => table.peek(table.seat, ['hand', chosen(table)]),
  },
  fencer: {
    count: 2, index: 3, colour: '#a8342b', icon: 'sword', chooses: 'another',
    text: 'Compare cards in secret with another player. The lower is out.',
    play: compare,
  },
  chaperone: {
    count: 2, index: 4, colour: '#2b5ea7', icon: 'shield',
    text: 'While this is the last card that you have shown, nobody else can choose you.',
  },
  juggler: {
    count: 2, index: 5, colour: '#8a5a00', icon: 'sun', chooses: 'anyone',
    text: 'Choose any player. They show their card, and draw another.',
    play: replaceHand,
  },
  dancer: {
    count: 2, index: 6, colour: '#1f7447', icon: 'arrows', chooses: 'another',
    text: 'Swap cards with another player.',
    play: swapHands,
  },
  stargazer: {
    count: 2, index: 7, colour: '#6b3fa0', icon: 'moon',
    text: 'Look at the top two cards of the stock, and put them back in any order.',
    play: [(table) => table.draw(2, 'stock', 'aside'), { ask: 'Put them in order, the top card first', choices: [{ order: 'aside', to: 'stock' }] }],
  },
  diva: {
    count: 1, index: 8, colour: '#a1306e', icon: 'star',
    text: 'If your other card is a Juggler or a Dancer, you must play this.',
  },
  host: {
    count: 1, index: 9, colour: '#1a1a20', icon: 'mask',
    text: 'If you play or show this, you are out.',
    play: (table) => unmask(table, table.seat),
  },
});
