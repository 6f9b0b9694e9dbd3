/** False for a shortcut, and for a key that belongs to a field or a dialog. */
export function isForBoard({ target, metaKey, ctrlKey, altKey }: KeyboardEvent): boolean {
  // AltGr, which types accents, comes as Ctrl with Alt.
  if (metaKey || (ctrlKey && !altKey)) return false;
  return !(target as Element).closest?.('input, textarea, select, [contenteditable], dialog');
}

export const isLetter = (key: string): boolean => /^\p{L}\p{M}*$/u.test(key);
