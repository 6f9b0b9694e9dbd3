import type { Card } from '@cards/deck';
import type { Action } from '@cards/flow';
import type { Seat, Words } from '@parlour/core';
import { advisePlay } from './play-advice.js';
import { cardRules } from './card-rules.js';
import { canClaim } from './claim.js';
import { areAllies, handInTurn, part, partnerOf, pileOf } from './part.js';
import type { Part, TrickPile, TrickStep, TrickTable } from './part.js';
import { beats } from './rank.js';
import { bookOf, type RuleBook } from './rule-book.js';
import type { TableRules } from './rules.js';

const CLAIM_TIME = 2400;

function begin(book: RuleBook, table: TrickTable): void {
  const { vars, seats } = table;
  const { firstLead, leader, dummy } = book.at(table);
  const holder = firstLead ? seats.find((seat) => table.cards('hand', seat).includes(firstLead)) : undefined;
  const maker = vars.maker ?? table.dealer;
  const usual = leader === 'maker' ? maker : table.after(leader === 'makers-left' ? maker : table.dealer);
  const first = table.disclose(holder) ?? usual;
  vars.leader = first === vars.sitter ? table.after(first) : first;
  vars.size = table.cards('hand', vars.leader).length;
  vars.gone = Array<number>(book.suits.length + 1).fill(0);
  if (dummy) vars.player ??= maker;
}

/** The hand that its player does not hold goes on the table, and everybody sees the dummy's. */
function layOpen(table: TrickTable): void {
  const dummy = partnerOf(table, table.vars.maker ?? table.dealer);
  const across = partnerOf(table, table.vars.player!);
  table.move(['hand', across], ['open', across], 'all');
  table.turn(pileOf(table, dummy), 'faceUp');
  table.say('laid-open', { seat: dummy });
}

function notePartner(table: TrickTable, seat: Seat): void {
  table.vars.partner = seat;
  table.say('partner-found', { seat });
}

function addToTrick(book: RuleBook, table: TrickTable, card: Card): void {
  const { vars } = table;
  const seat = handInTurn(table);
  const { mustBreak, alsoBrokenBy, trump } = book.at(table);
  const played = book.of(table, card);
  const trick = (vars.trick ??= { led: played.suit, best: card, winner: seat, cards: 0 });
  if (trick.cards > 0 && beats(played, book.of(table, trick.best))) {
    trick.best = card;
    trick.winner = seat;
  }
  trick.cards++;
  vars.gone![played.lane]! |= played.bit;
  if (played.suit === mustBreak || alsoBrokenBy?.includes(card)) vars.isBroken = true;
  if (card === vars.called && vars.partner === undefined) notePartner(table, seat);
  if (vars.played! > 0) return;
  if (vars.player !== undefined && trick.cards === 1) layOpen(table);
  // The card that was turned for trumps goes into the dealer's hand as the dealer plays to the first trick.
  if (seat === table.dealer && trump === 'last-card' && table.revision > 0) table.turn('hand', 'back');
}

/** Gives a seat so many tricks, with the cards that each seat has in a pile. */
function collect(
  book: RuleBook,
  table: TrickTable,
  winner: Seat,
  count: number,
  from: (seat: Seat) => readonly [TrickPile, Seat],
): void {
  const { vars } = table;
  for (const seat of table.seats) {
    if (seat === vars.sitter) continue;
    const cards = table.move(from(seat), ['won', winner], 'all');
    for (const card of cards) vars.points[winner]! += book.of(table, card).points;
    vars.spent?.[seat]!.push(...cards);
  }
  vars.tricks[winner]! += count;
  vars.played! += count;
  if (vars.played === vars.size) vars.points[winner]! += book.at(table).lastTrick ?? 0;
  vars.leader = winner;
  vars.trick = null;
}

function takeTrick(book: RuleBook, table: TrickTable): void {
  if (!table.vars.trick) return;
  const { winner, best } = table.vars.trick;
  if (table.isWatched) table.show('trick-won', { seat: winner, card: best, highlight: [best] });
  collect(book, table, winner, 1, (seat) => ['trick', seat]);
}

function claim(book: RuleBook, table: TrickTable): void {
  const { vars } = table;
  const count = vars.size! - vars.played!;
  for (const seat of table.seats) {
    if (seat === vars.sitter) continue;
    const pile = pileOf(table, seat);
    table.turn(pile, 'faceUp');
    if (vars.partner === undefined && table.cards(pile).includes(vars.called!)) notePartner(table, seat);
  }
  table.show('claimed', { count }, CLAIM_TIME);
  collect(book, table, handInTurn(table), count, (seat) => pileOf(table, seat));
}

function playerOf(table: TrickTable): Seat {
  const { player } = table.vars;
  return player !== undefined && areAllies(table, table.inTurn, player) ? player : table.inTurn;
}

function promptOf(table: TrickTable): Words {
  const seat = handInTurn(table);
  if (seat !== table.seat) return { phrase: 'ask.open-hand', seat };
  return table.vars.trick ? 'ask.follow' : 'ask.lead';
}

/** Plays the hands out in tricks, and counts them in `vars.tricks` and `vars.points`. */
export function playTricks(rules: TableRules = {}): Part {
  const book = bookOf(rules);
  const hasDummy = book.mayHave(({ dummy }) => dummy);
  const playCard: Action<TrickTable, TrickPile> = {
    if: (table) => handInTurn(table) !== table.vars.sitter,
    card: hasDummy ? (table) => pileOf(table, table.inTurn) : 'hand',
    to: hasDummy ? (table) => ['trick', table.inTurn] : 'trick',
    rules: cardRules(book),
    do: (table, card) => addToTrick(book, table, card),
  };
  const claimRest: Action<TrickTable, TrickPile> = {
    if: (table) => (table.options as { claims?: boolean }).claims === true && canClaim(book, table),
    pick: ['claim'],
    label: () => 'answer.claim',
    do: (table) => claim(book, table),
  };
  const isDone = ({ vars }: TrickTable): boolean => vars.played === vars.size;
  const trick: TrickStep = {
    from: ({ vars }) => vars.leader!,
    until: (table) => (table.vars.trick ? table.seat === table.vars.leader : isDone(table)),
    inTurn: {
      ask: promptOf,
      ...(hasDummy && { seat: playerOf }),
      choices: [playCard, claimRest],
      advice: (table, moves) => advisePlay(book, table, moves),
    },
  };
  return part({ size: 0, played: 0, leader: 0, trick: null, isBroken: false }, [
    (table) => begin(book, table),
    { repeat: [trick, (table) => takeTrick(book, table)], until: isDone },
  ]);
}
