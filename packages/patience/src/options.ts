import type { OptionSchema } from '@parlour/core';
import type { Plan } from './plan.js';

const CARDS = ['One card', 'Two cards', 'Three cards'];
const PASSES = ['No limit', 'One', 'Two', 'Three'];
const SUITS = { 1: 'One', 2: 'Two', 4: 'Four' };

/** The options that a game takes. A player is offered those that games of its kind are usually played with. */
export function optionsOf({ rules, stock, foundation, isClearing }: Plan): OptionSchema {
  const isSpider = foundation.build === 'whole-suits';
  const ofWaste: OptionSchema | false = stock?.to === 'waste' && {
    draw: {
      kind: 'choice',
      choices: [...new Set([1, 3, stock.draw])].map((value) => ({
        value,
        label: CARDS[value - 1] ?? `${value} cards`,
      })),
      ...(isClearing ? { hidden: true } : { default: stock.draw }),
    },
    passes: {
      kind: 'number',
      label: 'Passes through the stock',
      whole: true,
      min: 0,
      max: 99,
      presets: PASSES.map((label, value) => ({ value, label })),
      ...(isClearing || stock.passes === 0 ? { hidden: true } : { default: stock.passes }),
    },
  };
  const ofNumbers: OptionSchema | false = rules.numbered === true && {
    deal: {
      kind: 'number',
      label: 'Deal number',
      help: 'Blank for any.',
      whole: true,
      min: 1,
      max: 2 ** 33 - 1,
      once: true,
    },
  };
  return {
    ...ofWaste,
    suits: {
      kind: 'choice',
      choices: Object.entries(SUITS).map(([value, label]) => ({ value: Number(value), label })),
      ...(isSpider ? { default: rules.suits ?? 4 } : { hidden: true }),
    },
    ...ofNumbers,
    cards: { kind: 'data', once: true },
  };
}
