/** The same text, as the engine's one shared copy of it. Such strings are compared, and looked up as keys, by address. */
export const intern = (text: string): string => Object.keys({ [text]: 0 })[0]!;
