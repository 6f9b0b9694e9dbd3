import { LEVELS } from '@parlour/core/internal';
import * as v from 'valibot';
import { createHash } from 'node:crypto';
import { CLOCKS, PROTOCOL, Refusal, TABLES_ASKED, tableIdIn, type Request } from '@parlour/client/internal';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const name = v.string();
const label = v.pipe(v.string(), v.maxLength(64));
const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'must be 64 random hexadecimal digits'));
const settings = { clock: v.optional(v.picklist(CLOCKS)), isListed: v.optional(v.boolean()) };

const request = v.variant('kind', [
  v.object({ kind: v.literal('sit'), name, seat: v.optional(count) }),
  v.object({ kind: v.literal('bot'), seat: v.optional(count), level: v.optional(v.picklist(LEVELS)) }),
  v.object({ kind: v.literal('clear'), seat: count }),
  v.object({
    kind: v.literal('move'),
    round: count,
    seat: count,
    turn: count,
    position: count,
    takeBacks: count,
    move: v.unknown(),
  }),
  v.object({ kind: v.literal('again'), round: count }),
  v.object({ kind: v.literal('back') }),
  v.object({ kind: v.literal('pause') }),
  v.object({ kind: v.literal('resume') }),
  v.object({ kind: v.literal('settings'), ...settings }),
  v.object({ kind: v.literal('askForSeat'), name, seat: count }),
  v.object({ kind: v.literal('takeBack'), round: count, takeBacks: count }),
  v.object({ kind: v.literal('vote'), proposal: label, agrees: v.boolean() }),
  v.object({ kind: v.literal('say'), text: v.string(), name: v.optional(name), nonce: label }),
]);

const admission = v.object({
  protocol: v.literal(PROTOCOL, `must be ${PROTOCOL}; reload the page, or update the client`),
  table: v.string(),
  token,
  setup: v.optional(
    v.object({
      ...settings,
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

const visits = v.object({
  tables: v.pipe(v.array(v.object({ id: label, token })), v.maxLength(TABLES_ASKED)),
});
export const readVisits = (value: unknown): { id: string; token: string }[] => read(visits, value).tables;

const wish = v.object({ game: v.string(), tried: v.array(label) });
export const readWish = (value: unknown): v.InferOutput<typeof wish> => read(wish, value);

export function readAdmission(value: unknown): Admission {
  const given = read(admission, value);
  const table = tableIdIn(given.table);
  if (!table) throw new Refusal('This is not the whole link to a table; was all of it copied?');
  return { ...given, table };
}

export const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
