import type { Card } from '@cards/deck';
import { cardGame, type PileRef } from '@cards/flow';
import { advise, fitsTheHints, has, meaningOf } from './advice.js';
import { colourOf, isNext, lanternCards, MOST_HINTS, MOST_MISTAKES, numberOf } from './cards.js';
import type { Hints, LanternPile, LanternTable, LanternVars } from './cards.js';

const ALL_LIT = 25;

function light(table: LanternTable, card: Card): void {
  const { vars } = table;
  const isRight = isNext(table, card);
  table.say(isRight ? 'lit' : 'misfired', { cards: table.move('hand', isRight ? 'sky' : 'spent', [card]) });
  if (isRight) table.score(table.seat, 1);
  else vars.mistakes++;
  if (isRight && numberOf(card) === 5) vars.hints = Math.min(MOST_HINTS, vars.hints + 1);
  table.draw();
}

/** Tells a card's holder of every card in that hand which has its colour, or its number. */
const tellOf = (kind: 'colour' | 'number') => (table: LanternTable, pointed: Card) => {
  const hand = table.pileOf(pointed)!;
  const quality = table.disclose(kind === 'colour' ? colourOf(pointed) : numberOf(pointed));
  const meaning = meaningOf(table, hand[1], quality);
  const touched = table.hint(hand, (card) => has(card, quality));
  for (const card of table.cards(hand)) {
    const hints = table.stateOf(card);
    if (touched.includes(card)) Object.assign(hints, { [kind]: quality });
    else if (!hints.not.includes(quality)) hints.not.push(quality);
  }
  if (meaning) table.stateOf(meaning.card).meant = meaning.meant;
  table.vars.hints--;
  table.say(`told.${kind}`, { other: hand[1], count: touched.length, [kind]: quality });
};

function endIfOver(table: LanternTable): void {
  const { vars, seats, totals } = table;
  if (vars.turnsLeft !== null) vars.turnsLeft--;
  else if (table.cards('stock').length === 0) vars.turnsLeft = seats.length;
  if (totals[0] === ALL_LIT) table.end(seats, 'end.perfect');
  else if (vars.mistakes === MOST_MISTAKES) table.end([], 'end.mistakes');
  else if (vars.turnsLeft === 0) table.end(seats, 'end.stock');
}

const otherHands = ({ others }: LanternTable): PileRef<LanternPile>[] => others.map((seat) => ['hand', seat]);
const hasHints = ({ vars }: LanternTable): boolean => vars.hints > 0;

/** A cooperative game for two to five, in which you see every hand but your own. */
export const lanterns = /* @__PURE__ */ cardGame({
  id: 'lanterns',
  seats: { min: 2, max: 5 },
  teams: 1,
  deck: lanternCards,
  piles: {
    stock: { kind: 'face-down', label: 'Stock' },
    sky: { kind: 'row', label: 'Sky' },
    spent: { kind: 'face-up', label: 'Spent' },
    hand: { kind: 'hand', visibility: 'faceUpToOthers', keepsState: true },
  },
  vars: { hints: MOST_HINTS, mistakes: 0, turnsLeft: null } as LanternVars,
  cardState: { colour: '', number: 0, not: [], meant: [] } as Hints,
  scoring: { unit: 'Lanterns' },
  steps: [
    (table) => table.deal('hand', table.seats.length < 4 ? 5 : 4),
    {
      inTurn: [
        {
          ask: 'Choose a card of yours, or one to hint at',
          choices: [
            { name: 'play', label: 'Light', card: 'hand', says: 'pointed', do: light },
            {
              name: 'discard',
              label: 'Discard',
              card: 'hand',
              to: 'spent',
              says: 'discarded',
              if: ({ vars }) => vars.hints < MOST_HINTS,
              do: (table) => (table.vars.hints++, table.draw()),
            },
            {
              name: 'colour',
              label: 'Tell its colour',
              if: hasHints,
              card: otherHands,
              says: 'pointed',
              do: tellOf('colour'),
            },
            {
              name: 'number',
              label: 'Tell its number',
              if: hasHints,
              card: otherHands,
              says: 'pointed',
              do: tellOf('number'),
            },
          ],
          advice: advise,
        },
        endIfOver,
      ],
      until: () => false,
    },
  ],
  look: {
    status: ({ vars }) => ({ phrase: vars.turnsLeft === null ? 'status' : 'status.last', ...vars }),
    counters: ({ colour, number, not }) => [
      colour !== '' && {
        icon: lanternCards.of(`${colour}-1`).icon,
        colour: lanternCards.colours![colour],
        label: colour,
      },
      number > 0 && { text: String(number) },
      not.length > 0 &&
        (!colour || !number) && { text: '≠', label: { phrase: 'hint.not', words: not.map(String) } },
    ],
    stacks: {
      sky(table) {
        const colours = [...new Set(lanternCards.faces.map(colourOf))];
        return colours.map((colour) => table.cards('sky').filter((card) => colourOf(card) === colour));
      },
    },
  },
  // A search sees less in a hint than the convention does, so it overrules the advice only when it is sure.
  bot: { likelihood: fitsTheHints, convincing: 3 },
  phrases: {
    pointed: '',
    'hint.not': 'Ruled out: {words}',
    status: 'Hints: {hints} · Mistakes: {mistakes} of 3',
    'status.last': 'Hints: {hints} · Mistakes: {mistakes} of 3 · Turns left: {turnsLeft}',
    lit: '{seat} {seat|light|lights} the {cards}.',
    misfired: '{seat} {seat|try|tries} the {cards}, which is not next.',
    'told.colour': '{seat} {seat|show|shows} {other:seat} {count} {colour:words} {count|card|cards}.',
    'told.number': '{seat} {seat|show|shows} {other:seat} {count} {count|card|cards} with a {number}.',
    'end.perfect': 'Every lantern is lit.',
    'end.mistakes': 'That was the third mistake. The lanterns that are lit still count.',
    'end.stock': 'The stock has run out. The best possible score is 25.',
  },
});
