import { shuffle } from '@cards/deck';
import type { Random } from '@parlour/core';
import { sameJson } from '@parlour/core/internal';
import { checkKeys, checkOneOf, kindOf, mistake } from './mistakes.js';
import type { CardRules, SecretSpec } from './rules.js';
import { EVERYBODY, type FlowState, type Guarded, type Viewers } from './state.js';

type Specs = CardRules['secrets'];
type Secrets = FlowState['secrets'];

export function checkSecrets(specs: Specs = {}): void {
  for (const [name, spec] of Object.entries(specs)) {
    const place = `secrets.${name}`;
    checkKeys(spec, ['per', 'deal', 'oneOf', 'start'], place);
    checkOneOf(spec.per, ['seat', 'table'], place, "'per'");
    kindOf(spec, ['deal', 'oneOf'], place, 'a secret');
  }
}

export const valuesOf = (spec: SecretSpec, seats: number): readonly unknown[] =>
  'oneOf' in spec ? spec.oneOf : typeof spec.deal === 'function' ? spec.deal(seats) : spec.deal;

export const keepersOf = ({ per }: SecretSpec, seat: number): Viewers => (per === 'table' ? 0 : 1 << seat);

const mapSecrets = <From, To>(
  all: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> => {
  const changed: Record<string, To> = {};
  for (const name in all) changed[name] = change(all[name]!, name);
  return changed;
};

export const dealSecrets = (specs: Specs = {}, seats: number, random: Random): Secrets =>
  mapSecrets(specs, (spec, name) => {
    const length = spec.per === 'table' ? 1 : seats;
    const values = shuffle(valuesOf(spec, seats), random);
    if (values.length < ('deal' in spec ? length : 1))
      throw mistake(`secrets.${name}`, `${values.length} values are too few for ${length} to have one each`);
    return Array.from({ length }, (_, seat): Guarded => {
      if ('start' in spec && spec.start !== undefined) return { value: spec.start, seenBy: EVERYBODY };
      return { value: 'deal' in spec ? values[seat] : random.pick(values), seenBy: keepersOf(spec, seat) };
    });
  });

export const viewSecrets = (secrets: Secrets, viewer: Viewers): Secrets =>
  mapSecrets(secrets, (values) => values.map((one) => (one.seenBy & viewer ? one : { ...one, value: null })));

/** Fills in those that a viewer can't see. Values that were dealt out are not dealt twice. */
export const guessSecrets = (
  specs: Specs,
  seen: Secrets,
  viewer: Viewers,
  seats: number,
  random: Random,
): Secrets =>
  mapSecrets(seen, (secrets, name) => {
    const spec = specs![name]!;
    const all = valuesOf(spec, seats);
    const left = 'deal' in spec ? shuffle(all, random) : [];
    for (const { value } of secrets.filter(({ seenBy }) => seenBy & viewer)) {
      const at = left.findIndex((other) => sameJson(other, value));
      if (at >= 0) left.splice(at, 1);
    }
    return secrets.map((one) =>
      one.seenBy & viewer ? one : { ...one, value: left.length > 0 ? left.pop() : random.pick(all) },
    );
  });
