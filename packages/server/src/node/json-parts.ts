/** An object or a list as JSON with no braces or brackets, so that texts can be joined without being parsed. */
export const inside = (value: object): string => JSON.stringify(value).slice(1, -1);
