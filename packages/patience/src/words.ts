import { planOf, type Plan } from './plan.js';
import type { PatienceRules } from './rules.js';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const counted = (count: number, noun: string): string =>
  `${NUMBERS[count] ?? count} ${noun}${count === 1 ? '' : 's'}`;

type Sentences = (string | false | undefined)[];

function goal({ foundation, foundations, places, stock }: Plan): Sentences {
  const { build, start, wrap, sum, giveBack } = foundation;
  const order =
    start === 'dealt'
      ? 'from the rank of the first card there, with the ace after the king'
      : 'from ace to king';
  const aims = {
    suit: `Get all the cards to the ${counted(foundations.length, 'foundation')}, each built up in one suit ${order}.`,
    'whole-suits': 'Get all the cards home. A whole suit, from king down to ace, goes there by itself.',
    'up-or-down':
      'Clear the table. A free card goes to the foundation if it is one higher or lower than the card there, in any suit.',
    pairs: `Clear the table, by putting one free card on another so that they add up to ${sum}. An ace is 1, a jack 11, a queen 12 and a king 13.`,
  };
  return [
    aims[build],
    build === 'up-or-down' && `The ace and the king are ${wrap ? '' : 'not '}neighbours.`,
    build === 'pairs' && sum <= 13 && `A card that is worth ${sum} goes alone.`,
    giveBack && 'A card may come back from a foundation.',
    places.length > 0 && 'A card is free when none lies over it.',
    foundations.length === 1 && stock && stock.to !== 'columns' && 'The stock need not be used up.',
  ];
}

function building({ column, columns, cells, rules }: Plan): Sentences {
  const builds = {
    'alternate-colours':
      'In the columns, build down, putting a spade or a club on a heart or a diamond, and the other way round.',
    'same-suit': 'In the columns, build down in one suit.',
    'any-suit': 'In the columns, build down in any suit.',
    none: 'Only the top card of a column is free, and nothing is built on it.',
  };
  const room = [cells.length > 0 && 'free cells', column.spaces === 'any' && 'spaces']
    .filter(Boolean)
    .join(' and ');
  const moves = {
    one: 'Cards move one at a time.',
    'by-cells': room
      ? `A run moves at once if the ${room} would let it go card by card.`
      : 'Cards move one at a time.',
    run: 'A run, or any top part of one, moves together.',
    'suit-run': 'A run moves together only if it is all of one suit.',
    any: 'Any face-up card can move, and takes all that lie on it along.',
  };
  const spaces = {
    any: 'Any card can fill a space.',
    king: `Only ${rules.foundations?.start === 'dealt' ? 'the last rank of a foundation' : 'a king'} can fill a space.`,
    waste: 'Only a card from the waste can be moved to a space.',
    none: column.build !== 'none' && 'A space stays empty.',
  };
  return [
    ...(columns.length > 0
      ? [builds[column.build], column.build !== 'none' && moves[column.move], spaces[column.spaces]]
      : []),
    cells.length > 0 &&
      `There ${cells.length === 1 ? 'is' : 'are'} ${counted(cells.length, 'free cell')}, for one card at a time.`,
    rules.reserve &&
      `The top card of the reserve is free${rules.reserve.fillsSpaces ? ', and fills any space at once' : ''}.`,
  ];
}

function drawing({ stock }: Plan): Sentences {
  if (!stock) return [];
  if (stock.to === 'foundation') return ['Turn a card of the stock onto the foundation whenever you like.'];
  if (stock.to === 'columns')
    return [
      'The stock deals a card to each column.',
      !stock.overSpaces && 'Every space must be filled first.',
    ];
  const passes = ['as often as you like', 'once', 'twice'][stock.passes] ?? counted(stock.passes, 'time');
  return [
    `Turn the stock ${counted(stock.draw, 'card')} at a time, and play the top card of the waste. You may go through it ${passes}.`,
  ];
}

function scoring({ rules, foundation }: Plan): Sentences {
  if (!rules.scoring) return [];
  const { start = 0, home, streak, turnUp, move, redeal } = rules.scoring;
  const worth = (what: string, points = 0): string | false =>
    points !== 0 && `${what} ${points > 0 ? 'scores' : 'costs'} ${Math.abs(points)}.`;
  return [
    start !== 0 && `Your score starts at ${String(start).replace('-', '−')}.`,
    worth(`Each ${foundation.build === 'whole-suits' ? 'suit' : 'card'} that gets home`, home),
    !!streak && `It scores ${streak} more for each that has gone since the stock was turned.`,
    worth('Turning a card up', turnUp),
    worth('Each move', move),
    worth('Turning the waste over', redeal),
  ];
}

function helping({ rules, foundation }: Plan): Sentences {
  if (foundation.build !== 'suit') return [];
  return [
    rules.automatic === 'finish'
      ? 'Once nothing stands in the way, the game finishes itself.'
      : 'Cards that are no longer needed go home by themselves.',
  ];
}

/** How to play, as plain paragraphs. */
export function describeRules(rules: PatienceRules): string[] {
  return [goal, building, drawing, scoring, helping]
    .map((part) => part(planOf(rules)).filter(Boolean).join(' '))
    .filter(Boolean);
}
