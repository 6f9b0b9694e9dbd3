/** `{field}`, `{field:type}`, or either with forms to choose among, as in `{count|trick|tricks}`. */
export const HOLE = /\{(\w+)(?::(\w+))?(?:\|([^|}]*(?:\|[^|}]*)+))?\}/g;

const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;
const rulesByLocale = /* @__PURE__ */ new Map<string, Intl.PluralRules>();

export function pluralRules(locale: string): Intl.PluralRules {
  if (!rulesByLocale.has(locale)) rulesByLocale.set(locale, new Intl.PluralRules(locale));
  return rulesByLocale.get(locale)!;
}

/** Two forms are for one and for the rest. More follow the language's plurals, from the fewest up. */
export function formForCount(forms: readonly string[], count: unknown, locale: string): string {
  const rules = pluralRules(locale);
  const category = typeof count === 'number' ? rules.select(count) : 'other';
  if (forms.length === 2) return forms[category === 'one' ? 0 : 1]!;
  const { pluralCategories } = rules.resolvedOptions();
  return forms[CATEGORIES.filter((one) => pluralCategories.includes(one)).indexOf(category)] ?? forms.at(-1)!;
}

/** The forms are for the reader, another player, several players, and several that include the reader. */
export function formForSeats(forms: readonly string[], seats: unknown, you: unknown): string {
  const [reader, another, several = reader, withReader = several] = forms;
  const all = [seats].flat();
  if (all.length > 1) return (all.includes(you) ? withReader : several)!;
  return (all[0] === you ? reader : another)!;
}
