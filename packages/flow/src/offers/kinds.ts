import { checkFunctions, checkKeys, checkOneOf, isObject, kindOf, mistake } from '../mistakes.js';
import type { FollowUp, Offer } from './offer.js';
import { CardOffer } from './one-card.js';
import { CardsOffer, DrawOffer, OrderOffer } from './several-cards.js';
import { NumberOffer, PileOffer, PlayerOffer, WordOffer } from './words.js';

const COMMON = ['if', 'label', 'name', 'says', 'do', 'then'];
const TAKING = ['to', 'rules', 'search', 'reveal'];

/** Each kind of choice, with its further keys. */
const KINDS = {
  card: [CardOffer, [...TAKING, 'target']],
  cards: [CardsOffer, [...TAKING, 'count', 'downTo', 'sets', 'likely']],
  order: [OrderOffer, ['to']],
  draw: [DrawOffer, ['to']],
  pick: [WordOffer, ['because', 'details']],
  number: [NumberOffer, []],
  player: [PlayerOffer, []],
  pile: [PileOffer, []],
} as const;

/** Checks a choice, and makes it ready to be offered. */
export function offerFor(
  spec: unknown,
  place: string,
  compile: (then: unknown, place: string) => FollowUp,
): Offer {
  if (!isObject(spec)) throw mistake(place, `a choice is an object, not ${String(spec)}`);
  const kind = kindOf(spec, Object.keys(KINDS) as (keyof typeof KINDS)[], place, 'a choice');
  const [Kind, keys] = KINDS[kind];
  checkKeys(spec, [kind, ...keys, ...COMMON], place);
  checkFunctions(
    spec,
    ['if', 'do', 'target', 'likely', 'details', ...(kind === 'pick' ? ['label'] : [])],
    place,
  );
  if (typeof spec.player === 'string') checkOneOf(spec.player, ['any', 'other'], place, "'player'");
  ((spec.rules ?? []) as object[]).forEach((rule, at) => {
    const rulePlace = `${place}.rules[${at}]`;
    checkKeys(rule, ['only', 'must', 'if', 'because'], rulePlace);
    checkFunctions(rule, [kindOf(rule, ['only', 'must'], rulePlace, 'a rule'), 'if'], rulePlace);
  });
  const then = spec.then === undefined ? undefined : compile(spec.then, `${place}.then`);
  return new Kind(spec as never, then, place) as Offer;
}
