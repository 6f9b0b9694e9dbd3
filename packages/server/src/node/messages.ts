import { defaultOptions, type GameEntry, type OptionField } from '@parlour/core';
import * as v from 'valibot';
import { PROTOCOL, Refusal, type Request } from '@parlour/client/protocol';

export const MAX_NAME_LENGTH = 24;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// Control characters and bidirectional overrides could forge the text that is shown round a name.
const name = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim()),
  v.check(
    (text) => text !== '' && [...text].length <= MAX_NAME_LENGTH,
    `must have 1 to ${MAX_NAME_LENGTH} characters`,
  ),
);

const request = v.variant('kind', [
  v.object({ kind: v.literal('sit'), name, seat: v.optional(count) }),
  v.object({ kind: v.literal('bot'), seat: v.optional(count) }),
  v.object({ kind: v.literal('clear'), seat: count }),
  v.object({ kind: v.literal('move'), round: count, seat: count, turn: count, move: v.unknown() }),
  v.object({ kind: v.literal('again'), round: count }),
  v.object({ kind: v.literal('back') }),
]);

const admission = v.object({
  protocol: v.literal(PROTOCOL, `must be ${PROTOCOL}; reload the page, or update the client`),
  table: v.pipe(
    v.string(),
    v.regex(/^[0-9a-f]{24}$/, 'must be 24 hexadecimal digits; was all of the link copied?'),
  ),
  token: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'must be 64 random hexadecimal digits')),
  setup: v.optional(
    v.object({
      game: v.string(),
      seats: v.optional(count),
      options: v.optional(v.record(v.string(), v.unknown())),
    }),
  ),
});
export type Admission = v.InferOutput<typeof admission>;

function read<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const { issues, output } = v.safeParse(schema, value, { abortEarly: true });
  if (issues)
    throw new Refusal(
      `Malformed message: '${v.getDotPath(issues[0]) ?? 'it'}' ${issues[0].message.slice(0, 200)}`,
    );
  return output as Output;
}

export const readRequest = (value: unknown): Request => read(request, value);
export const readAdmission = (value: unknown): Admission => read(admission, value);

function allows(field: OptionField, value: unknown): boolean {
  if (field.kind === 'choice') return field.choices.some((choice) => choice.value === value);
  if (field.kind === 'toggle') return typeof value === 'boolean';
  return typeof value === 'number' && value >= field.min && value <= field.max;
}

/** Only what the manifest offers gets through, since a game's other options may be costly or may fix the deal. */
export function readOptions(entry: GameEntry, given: Readonly<Record<string, unknown>> = {}): object {
  for (const [key, value] of Object.entries(given)) {
    const field = entry.options?.find((one) => one.key === key);
    if (!field) throw new Refusal(`${entry.title} has no option '${key}'`);
    if (!allows(field, value))
      throw new Refusal(`The option '${key}' of ${entry.title} can’t be ${JSON.stringify(value)}`);
  }
  return { ...defaultOptions(entry), ...given };
}
