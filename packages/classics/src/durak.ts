import { rankOf, rankValue, sortCards, strippedDeck, suitOf, type Card } from '@cards/deck';
import { cardGame, stop, type CardRule, type FlowMove, type Question, type Table } from '@cards/flow';
import type { Seat } from '@parlour/core';

type DurakPile = 'stock' | 'trump' | 'bout' | 'beaten' | 'hand';
type DurakTable = Table<
  DurakPile,
  { trump: string; bouts: number },
  Record<'passingOn' | 'neighboursOnly' | 'shortFirstBout', boolean>
>;

const HAND = 6;
/** Players who only ever pick up could go round for ever. */
const MOST_BOUTS = 400;

const defenderOf = (table: DurakTable): Seat => table.after(table.inTurn);
const attacksIn = (table: DurakTable): Card[] => table.cards('bout').filter((card) => !table.hostOf(card));
const unbeaten = (table: DurakTable): Card[] =>
  attacksIn(table).filter((card) => table.attachedTo(card).length === 0);
const isTrump = ({ vars }: DurakTable, card: Card): boolean => suitOf(card) === vars.trump;
const beats = (table: DurakTable, card: Card, attack: Card): boolean =>
  suitOf(card) === suitOf(attack) ? rankValue(card) > rankValue(attack) : isTrump(table, card);

function attackersOf(table: DurakTable): Seat[] {
  const defender = defenderOf(table);
  const isNeighbour = (seat: Seat): boolean => seat === table.inTurn || seat === table.after(defender);
  return table.active.filter(
    (seat) => seat !== defender && (!table.options.neighboursOnly || isNeighbour(seat)),
  );
}

/** Whether a player could be asked to beat one more card. */
function hasRoom(table: DurakTable, defender: Seat): boolean {
  const most = table.options.shortFirstBout && table.cards('beaten').length === 0 ? HAND - 1 : HAND;
  return attacksIn(table).length < most && unbeaten(table).length < table.cards('hand', defender).length;
}

function deal(table: DurakTable): void {
  table.deal('hand', HAND);
  const isDealtOut = table.cards('stock').length === 0;
  const card = isDealtOut ? table.top('hand')! : table.move('stock', 'trump')[0]!;
  if (isDealtOut) table.reveal('hand', [card]);
  table.vars.trump = suitOf(card);
}

/** The lowest trump is shown, and its holder attacks first. */
function firstAttacker(table: DurakTable): Seat {
  const trumps = table.seats
    .flatMap((seat) => table.cards('hand', seat))
    .filter((card) => isTrump(table, card));
  const lowest = table.disclose(sortCards(trumps)[0]);
  const seat = table.seats.find((one) => table.cards('hand', one).includes(lowest!)) ?? 0;
  if (lowest) table.reveal(['hand', seat], [lowest]);
  return seat;
}

function pickUp(table: DurakTable): void {
  const defender = defenderOf(table);
  table.show('picked-up', { seat: defender, count: table.cards('bout').length });
  table.move('bout', ['hand', defender], 'all');
  finishBout(table, table.after(defender));
}

function beatOff(table: DurakTable): void {
  table.show('beaten-off', { seat: defenderOf(table) });
  table.move('bout', 'beaten', 'all');
  finishBout(table, defenderOf(table));
}

/** Hands are filled from the attacker on, and the defender's last. */
function finishBout(table: DurakTable, next: Seat): void {
  const round = table.active.map((_, places) => table.after(table.inTurn, places));
  for (const seat of [round[0]!, ...round.slice(2), round[1]!]) {
    for (const from of ['stock', 'trump'] as const)
      table.draw(HAND - table.cards('hand', seat).length, from, ['hand', seat]);
  }
  for (const seat of round) if (table.cards('hand', seat).length === 0) table.knockOut(seat);
  table.passTo(next);
  const { active, seats } = table;
  if (active.length === 1)
    table.end(
      seats.filter((seat) => seat !== active[0]),
      'end.durak',
    );
  else if (active.length === 0 || ++table.vars.bouts === MOST_BOUTS) table.end(seats, 'end.drawn');
}

/** For the bots: the cheapest card, with trumps dearest. While there is a stock, good cards are not thrown in. */
const cardOf = (move: FlowMove): Card => (typeof move === 'string' ? move : (Object.values(move)[0] as Card));
const priceOf = (table: DurakTable, move: FlowMove): number =>
  rankValue(cardOf(move)) + (isTrump(table, cardOf(move)) ? 20 : 0);
const cheapest = (table: DurakTable, moves: readonly FlowMove[]): FlowMove | undefined =>
  moves
    .filter((move) => move !== 'pass' && move !== 'take')
    .sort((a, b) => priceOf(table, a) - priceOf(table, b))[0];

const ofARankInTheBout: CardRule<DurakTable> = {
  only: (table, card) => table.cards('bout').some((other) => rankOf(other) === rankOf(card)),
  because: 'It must match the rank of a card on the table',
};

const throwingIn: Question<DurakTable, DurakPile> = {
  ask: 'Throw in a card of a rank on the table',
  pass: 'Done',
  choices: [
    { if: (table) => hasRoom(table, defenderOf(table)), card: 'hand', to: 'bout', rules: [ofARankInTheBout] },
  ],
  advice(table, moves) {
    const move = cheapest(table, moves);
    return move && (priceOf(table, move) < 13 || table.cards('trump').length === 0) ? move : 'pass';
  },
};

const defence: Question<DurakTable, DurakPile> = {
  ask: 'Beat the attack, or take the cards',
  seat: defenderOf,
  choices: [
    {
      card: 'hand',
      rules: [
        {
          only: (table, card) => unbeaten(table).some((attack) => beats(table, card, attack)),
          because: 'It takes a higher card of the same suit, or a trump',
        },
      ],
      target: (table, card) => unbeaten(table).filter((attack) => beats(table, card, attack)),
      reveal: true,
      says: 'beat',
      do: (table, card, attack) => table.attach('hand', card, attack as Card),
    },
    {
      if: (table) =>
        table.options.passingOn &&
        unbeaten(table).length === table.cards('bout').length &&
        hasRoom(table, table.after(table.seat)),
      name: 'passOn',
      label: 'Pass it on',
      card: 'hand',
      to: 'bout',
      rules: [ofARankInTheBout],
      says: 'passed-on',
      then: stop,
    },
    { pick: ['take'], then: [{ anyone: { ...throwingIn, again: true }, seats: attackersOf }, pickUp, stop] },
  ],
  advice: (table, moves) => cheapest(table, moves) ?? 'take',
};

/** Durak with throwing in, for two to six. */
export const durak = /* @__PURE__ */ cardGame({
  id: 'durak',
  seats: { min: 2, max: 6 },
  deck: strippedDeck(36),
  options: {
    passingOn: {
      kind: 'toggle',
      help: 'A defender may add a card of the attack’s rank, and pass it all on.',
      default: false,
    },
    neighboursOnly: { kind: 'toggle', label: 'Only neighbours throw in', default: false },
    shortFirstBout: {
      kind: 'toggle',
      label: 'Five cards at most until a bout is beaten off',
      default: false,
    },
  },
  piles: {
    stock: { kind: 'face-down', label: 'Stock' },
    trump: { kind: 'face-up', label: 'Trumps' },
    bout: { kind: 'field', per: 'table' },
    beaten: { kind: 'face-down', label: 'Beaten' },
    hand: 'hand',
  },
  vars: { trump: '', bouts: 0 },
  steps: [
    deal,
    {
      from: firstAttacker,
      inTurn: [
        {
          ask: (table) => ({ phrase: 'Attack {seat}', seat: defenderOf(table) }),
          choices: [{ if: (table) => table.cards('bout').length === 0, card: 'hand', to: 'bout' }],
          advice: cheapest,
        },
        {
          repeat: [
            defence,
            {
              if: (table) => unbeaten(table).length === 0,
              do: { anyone: { ...throwingIn, otherwise: [beatOff, stop] }, seats: attackersOf },
            },
          ],
        },
      ],
      until: () => false,
    },
  ],
  look: {
    status: ({ vars }) => ({ phrase: 'Trumps are {suit}', suit: vars.trump }),
    note: (table) =>
      table.active.length < 2
        ? undefined
        : table.seat === defenderOf(table)
          ? 'Defends'
          : table.seat === table.inTurn
            ? 'Attacks'
            : undefined,
    sort: (table) =>
      sortCards(table.hand, { by: 'rank' }).sort(
        (a, b) => Number(isTrump(table, a)) - Number(isTrump(table, b)),
      ),
  },
  phrases: {
    declined: '',
    beat: '{seat} {seat|beat|beats} the {target:card} with the {cards}.',
    'passed-on': '{seat} {seat|pass|passes} it on with the {cards}.',
    'picked-up': '{seat} {seat|pick|picks} up {count} {count|card|cards}.',
    'beaten-off': '{seat} {seat|beat|beats} off the attack.',
    'knocked-out': '{seat} {seat|have|has} no cards left.',
    'end.durak': 'The last player with cards is the durak, and the only loser.',
    'end.drawn': 'Nobody is left as the durak.',
  },
});
