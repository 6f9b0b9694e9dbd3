import type { Option, OptionSchema } from '@parlour/core';

/** What a table reads for each option: a default's own type, or that of the option which is spelt out. */
export type OptionValues<Declared> = {
  readonly [Key in keyof Declared]: Declared[Key] extends { readonly kind: string }
    ? Declared[Key] extends { readonly default: infer Value }
      ? Value extends boolean
        ? boolean
        : Value
      : unknown
    : Declared[Key];
};

const KINDS: readonly unknown[] = ['toggle', 'number', 'text', 'choice', 'data'];

const DEAL_OPTIONS = {
  deals: { kind: 'number', help: 'Play just this many.', whole: true, min: 1 },
  deal: { kind: 'data', once: true },
} as const satisfies OptionSchema;

function optionFor(declared: unknown): Option {
  if (typeof declared === 'boolean') return { kind: 'toggle', default: declared };
  if (typeof declared === 'number') return { kind: 'number', default: declared };
  if (typeof declared === 'string') return { kind: 'text', default: declared };
  const isSpeltOut = KINDS.includes((declared as Option | null)?.kind);
  return isSpeltOut ? (declared as Option) : { kind: 'data', default: declared };
}

/** The schema of a game's own options, and of those that every flow game has. */
export function schemaOf(declared: object = {}): OptionSchema & typeof DEAL_OPTIONS {
  const own = Object.entries(declared).map(([key, one]) => [key, optionFor(one)]);
  return { ...Object.fromEntries(own), ...DEAL_OPTIONS };
}
