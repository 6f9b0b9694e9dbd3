import * as v from 'valibot';
import { FieldError } from './rules.js';
import { ruleFileSchema, sectionFields, topFields } from './schema.js';

/** Words to follow a message, for a word that is none of these names. */
export type Suggest = (word: unknown, names: readonly string[]) => string;

let schema: v.GenericSchema | undefined;

/** Throws a `FieldError` for the first field that is unknown, or holds what it may not. */
export function checkShape(rules: unknown, suggest?: Suggest): void {
  const { issues } = v.safeParse((schema ??= ruleFileSchema()), rules);
  if (!issues) return;
  const { input, expected, message, type, path: steps = [] } = issues[0];
  const path = steps.map(({ key }) => key as string | number);
  let hint = type === 'picklist' ? suggest?.(input, expected!.match(/[\w-]+/g)!) : undefined;
  if (expected === 'never') {
    const known = Object.keys(path.length === 1 ? { id: 0, ...topFields() } : sectionFields()[path[0]!]!);
    hint =
      suggest?.(input, known) ??
      `; there are ${known.filter((name) => !/^\$|^extends/.test(name)).join(', ')}`;
  }
  throw new FieldError(`${path.join('.') || 'The rules'} ${message}${hint ?? ''}`, path);
}
