import type { Card } from '@cards/deck';
import type { Random } from '@parlour/core';
import { standardNumber } from '../hands/cards.js';
import { isLive, nameOf, refuse, UNKNOWN, type HandState, type Player } from './state.js';
import { deckSize } from './variants.js';

/** A live dealer burns cards, so their deck may run out this much sooner than ours. */
const BURNS = 4;

const cardsOf = (amount: number): string => `${amount} ${amount === 1 ? 'card' : 'cards'}`;

function checkList(cards: readonly Card[]): void {
  if (!Array.isArray(cards) || cards.length > 52) refuse("Cards are given as a list, such as ['As', 'Td']");
}

/** Refuses a card that can't be in the deck. Once that runs short, the muck is shuffled back into it. */
function checkUnseen(state: HandState, cards: readonly Card[]): void {
  const size = deckSize(state.variant);
  const isReshuffled = state.dealt + cards.length > size - BURNS;
  cards.forEach((card, index) => {
    if (card === UNKNOWN) return;
    const number = standardNumber(card);
    if (number < 52 - size) refuse(number < 0 ? `Unknown card '${card}'` : `${card} is not in a short deck`);
    const ranks = state.named[number & 3]!;
    state.named[number & 3] = ranks | (1 << (number >> 2));
    if (state.named[number & 3] !== ranks) return;
    const isOut =
      state.board.includes(card) ||
      state.rerun?.boards.some((board) => board.includes(card)) ||
      state.players.some((player) => !player.folded && player.cards.includes(card));
    if (isOut || cards.indexOf(card) < index || (!isReshuffled && state.muck.includes(card))) {
      refuse(`${card} is repeated: it has already been dealt`);
    }
  });
}

function give(state: HandState, index: number, cards: readonly Card[]): void {
  const player = state.players[index]!;
  const { up = 0 } = state.variant.streets[state.street]!;
  for (const card of cards) {
    if (player.owed-- <= up) player.up |= 1 << player.cards.length;
    if (card === UNKNOWN) player.shown = false;
    player.cards.push(card);
  }
  state.dealt += cards.length;
  state.log.push({ kind: 'deal', player: index, cards });
}

function spread(state: HandState, cards: readonly Card[]): void {
  for (const card of cards) state.board.push(card);
  state.boardOwed -= cards.length;
  state.dealt += cards.length;
  state.log.push({ kind: 'board', cards });
}

/** In stud, when the deck can't give everyone a last card, one card is turned for all to share. */
function mustShareLastCard(state: HandState, burns: number): boolean {
  const { variant, street, players, dealt } = state;
  const isDue = variant.opening === 'bring-in' && street === variant.streets.length - 1;
  return (
    isDue &&
    players.every((player) => !isLive(player) || player.owed === 1) &&
    dealt + burns + state.live > deckSize(variant)
  );
}

function shareLastCard(state: HandState): void {
  for (const player of state.players) player.owed = 0;
  state.boardOwed++;
}

export function dealHole(state: HandState, index: number, cards: readonly Card[]): void {
  checkList(cards);
  const { owed } = state.players[index]!;
  if (cards.length === 0 || cards.length > owed)
    refuse(`${nameOf(index)} is due ${cardsOf(owed)}, not ${cards.length}`);
  checkUnseen(state, cards);
  give(state, index, cards.slice());
}

export function dealBoard(state: HandState, cards: readonly Card[]): void {
  checkList(cards);
  const isShared = mustShareLastCard(state, BURNS + 1);
  const owed = state.phase !== 'deal' ? 0 : state.boardOwed + (isShared ? 1 : 0);
  if (cards.length === 0 || cards.length > owed)
    refuse(`The board is due ${cardsOf(owed)}, not ${cards.length}`);
  checkUnseen(state, cards);
  if (isShared) shareLastCard(state);
  spread(state, cards.slice());
}

function takeFromStock(state: HandState, amount: number, random: Random, player?: number): Card[] {
  const stock = state.stock!;
  const cards: Card[] = [];
  while (cards.length < amount) {
    if (stock.length === 0) {
      // The muck becomes the stock, but nobody is dealt back what they have just thrown away.
      const thrown = state.log.findLast((action) => action.kind === 'discard' && action.player === player);
      const own = thrown?.kind === 'discard' ? thrown.cards : [];
      stock.push(...state.muck.filter((card) => !own.includes(card)));
      state.muck = state.muck.filter((card) => own.includes(card));
    }
    const place = random.int(stock.length);
    cards.push(stock[place]!);
    stock[place] = stock[stock.length - 1]!;
    stock.pop();
  }
  return cards;
}

/** Deals all that is owed from the hand's own stock. */
export function dealFromStock(state: HandState, random: Random): void {
  const { players } = state;
  if (mustShareLastCard(state, 0)) shareLastCard(state);
  for (let index = 0; index < players.length; index++) {
    const { owed } = players[index]!;
    if (owed > 0) give(state, index, takeFromStock(state, owed, random, index));
  }
  if (state.boardOwed > 0) spread(state, takeFromStock(state, state.boardOwed, random));
}

/** A player's cards once `named` are known to be among them. Changes nothing. */
function identify(state: HandState, index: number, named: readonly Card[]): Card[] {
  checkList(named);
  const cards = state.players[index]!.cards.slice();
  if (named.length > cards.length) refuse(`${nameOf(index)} has only ${cardsOf(cards.length)}`);
  named.forEach((card, place) => {
    if (card === UNKNOWN) return;
    if (named.indexOf(card) < place) refuse(`${card} is repeated`);
    if (cards.includes(card)) return;
    if (!cards.includes(UNKNOWN)) refuse(`${nameOf(index)} does not hold ${card}`);
    checkUnseen(state, [card]);
    cards[cards.indexOf(UNKNOWN)] = card;
  });
  return cards;
}

export function discard(state: HandState, index: number, thrown: readonly Card[]): void {
  const player = state.players[index]!;
  const kept = identify(state, index, thrown).map((card, place) => ({ card, up: (player.up >> place) & 1 }));
  for (const card of thrown) {
    const place = kept.findIndex((held) => held.card === card);
    if (place < 0) refuse(`${nameOf(index)} has no unknown card to discard`);
    kept.splice(place, 1);
  }
  player.cards = kept.map(({ card }) => card);
  player.up = kept.reduce((mask, { up }, place) => mask | (up << place), 0);
  player.owed = thrown.length;
  state.muck.push(...thrown);
  state.log.push({ kind: 'discard', player: index, cards: thrown.slice() });
}

/** Turns cards face up. Only a whole hand, with no unknown card, counts as shown. */
export function show(state: HandState, index: number, named?: readonly Card[]): Player {
  const player = state.players[index]!;
  const cards = (named ?? player.cards).slice?.();
  const known = named === undefined ? player.cards : identify(state, index, cards);
  if (state.phase !== 'over' && cards.length < known.length) {
    refuse(`${nameOf(index)} must show all ${cardsOf(known.length)}, not ${cards.length}`);
  }
  player.cards = known;
  for (let place = 0; place < known.length; place++) {
    if (known[place] !== UNKNOWN && (named === undefined || cards.includes(known[place]!)))
      player.up |= 1 << place;
  }
  player.shown ||= player.up === (1 << known.length) - 1 && !known.includes(UNKNOWN);
  state.log.push({ kind: 'show', player: index, cards });
  return player;
}
