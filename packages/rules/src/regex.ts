import { RE2JS } from 're2js';

const MAX_LENGTH = 1000;
const compiled = /* @__PURE__ */ new Map<string, RE2JS>();

function compile(pattern: string): RE2JS {
  let known = compiled.get(pattern);
  if (!known) {
    if (compiled.size >= 200) compiled.clear();
    compiled.set(pattern, (known = RE2JS.compile(pattern)));
  }
  return known;
}

/** Patterns for rules, matched in linear time. Supply it as `host: { Regex }`. */
export const Regex = {
  /** The syntax is RE2's, which has no backreferences and no lookaround. `null` matches nothing. */
  IsMatch(text: string | null, pattern: string, ...options: string[]): boolean {
    if (typeof pattern !== 'string' || (text !== null && typeof text !== 'string'))
      throw new TypeError("'IsMatch' takes a string and a pattern");
    if (pattern.length > MAX_LENGTH) throw new RangeError('a pattern may be 1,000 characters long');
    if (!options.every((option) => /^[ims]?$/.test(option) && typeof option === 'string'))
      throw new TypeError('after the pattern comes RegexOptions.IgnoreCase, Multiline or Singleline');
    const flags = options.join('');
    const expression = compile(flags ? `(?${flags})${pattern}` : pattern);
    return text !== null && expression.test(text);
  },
};
