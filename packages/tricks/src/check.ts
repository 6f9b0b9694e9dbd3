import { faceOf, rankOf, suitOf, type Card } from '@cards/deck';
import { suggestion } from '@parlour/core/internal';
import * as v from 'valibot';
import type { TableRules } from './rules.js';

const oneOf = (names: readonly (string | false)[], what = `one of ${names.join(', ')}`): v.GenericSchema =>
  v.custom(
    (value) => names.includes(value as string),
    ({ input }) => `must be ${what}, not '${input}'${suggestion(input, names.map(String))}`,
  );

function section(optional: v.ObjectEntries, required: v.ObjectEntries = {}): v.GenericSchema {
  const names = Object.keys({ ...required, ...optional });
  return v.strictObject({ ...required, ...v.partial(v.object(optional)).entries }, ({ expected, input }) => {
    if (expected === 'never') return `is not a known field${suggestion(input, names)}`;
    return expected === 'Object' ? `must be an object, with ${names.join(' and ')}` : 'is missing';
  });
}

function schemaFor(deck: readonly Card[]): v.GenericSchema {
  const [suits, ranks, faces] = [suitOf, rankOf, faceOf].map((part) => [...new Set(deck.map(part))]) as [
    string[],
    string[],
    string[],
  ];
  const flag = v.boolean('must be true or false');
  const text = v.string('must be text');
  const number = v.number('must be a number');
  const counter = v.union([number, v.function()], 'must be a number or a function');
  const listOf = (item: v.GenericSchema): v.GenericSchema => v.array(item, 'must be a list');
  const card = oneOf(faces, `a card of the deck, such as ${faces[0]}`);
  const counted = oneOf(
    [...faces, ...ranks, ...suits],
    `a card, a rank, or one of the suits ${suits.join(', ')}`,
  );
  const ranking = { ranks: listOf(v.string('must be text')), bowers: flag, topTrumps: listOf(card) };
  const play = {
    ...ranking,
    rankings: v.record(v.string(), section(ranking), 'must be an object'),
    leader: oneOf(['maker', 'makers-left', 'dealers-left']),
    dummy: flag,
    blindNil: flag,
    lastTrick: number,
    hand: counter,
    length: counter,
    alsoBrokenBy: listOf(card),
    nilTricksCount: flag,
    stickTheDealer: flag,
    goingAlone: flag,
    cleanFirstTrick: flag,
    mustTrump: flag,
    mustWin: flag,
    trump: v.nullable(oneOf(['last-card', 'upcard', 'called', 'rotation', ...suits])),
    pass: v.nullable(
      section({}, { cards: number, ways: listOf(oneOf(['left', 'right', 'across', 'none'])) }),
    ),
    bidding: v.nullable(section({ hook: flag }, { none: oneOf(['zero', 'nil', false]) })),
    firstLead: v.nullable(card),
    mustBreak: v.nullable(oneOf(suits)),
    points: v.record(counted as v.GenericSchema<string>, number, 'must be an object'),
    score: v.function('must be a function, such as overBook(6)'),
  };
  return section({
    ...play,
    version: number,
    migrate: v.function('must be a function'),
    teams: number,
    deck: v.any(),
    to: number,
    layout: v.any(),
    best: oneOf(['high', 'low']),
    houseRules: v.record(v.string(), section({ ...play, label: text, help: text }), 'must be an object'),
    id: text,
    seats: v.any(),
  });
}

/** Rules are often written with no types to check them, and a misspelt one would else change the game in silence. */
export function checkRules(rules: TableRules, deck: readonly Card[]): void {
  const [issue] = v.safeParse(schemaFor(deck), rules).issues ?? [];
  const place = 'id' in rules ? `the rules of '${rules.id}'` : 'the rules';
  if (issue) throw new RangeError(`In ${place}, ${v.getDotPath(issue)} ${issue.message}`);
}
