import { shuffle } from '@cards/deck';
import { createRandom, type Random } from '@parlour/core';
import type { HostCall, Library } from '../library.js';
import acgSource from './acg-framework.spoke?raw';
import { deckCodes, pokerHands, type Faces, type SpokeCard } from './cards.js';
import layoutSource from './layout-framework.spoke?raw';
import questionSource from './questions.spoke?raw';
import spokeSource from './spoke-library.spoke?raw';
import { TRICKS_AND_MELDS } from './tricks-and-melds.js';

function between(random: Random, low: number, high: number): number {
  if (low > high) throw new Error(`there is no number from ${low} to ${high}; put the lower one first`);
  return low + random.int(high - low + 1);
}

function toInt(value: number): number {
  if (value !== (value | 0)) throw new Error(`${value} does not fit in an int`);
  return value;
}

function generator(call: HostCall, seed: number, draws: number): Random {
  call.spend(400);
  return createRandom(`${seed} ${draws}`);
}

/** Each stands on those before it. */
export const standardLibraries = (faces: Faces, version: number): readonly Library[] => [
  {
    name: 'SpokeLibrary',
    source: spokeSource,
    functions: {
      _fraction: (call, seed, draws) => generator(call, seed, draws).float(),
      _between: (call, seed, draws, low, high) => between(generator(call, seed, draws), low, high),
      'Math.sin': (_, x) => Math.sin(x),
      'Math.cos': (_, x) => Math.cos(x),
      'Math.tan': (_, x) => Math.tan(x),
      'Math.sqrt': (_, x) => Math.sqrt(x),
      'Math.floor': (_, x) => toInt(Math.floor(x)),
      'Math.round': (_, x) => toInt(Math.round(x)),
    },
  },
  { name: 'LayoutFramework', source: layoutSource },
  {
    name: 'ACGFramework',
    source: acgSource + questionSource,
    functions: {
      _fail(_, message: string) {
        throw new Error(message);
      },
      _players: ({ players }) => players,
      _deck(call, size: number, jokers: number) {
        const codes = deckCodes(size, jokers);
        call.spend(200 * codes.length);
        return codes;
      },
      _order: (call, length: number) => shuffle([...Array(length).keys()], call.random()),
      _roll: (call, low, high) => between(call.random(), low, high),
      _name: (_, value, type, part: number) => faces.namesOf(value, type)[part],
      _ownCards: () => faces.ownValues,
      _version: () => version,
      _poker(call, cards: SpokeCard[]) {
        const hands = pokerHands(cards);
        call.spend(800 << cards.length);
        return hands;
      },
      _table: 'keep',
      _shuffled: 'keep',
      _news: 'keep',
      _ask: 'wait',
      _question: 'wait',
      _halt: (call) => call.halt(),
    },
  },
  TRICKS_AND_MELDS,
];
