function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file as people save it (UTF-8, UTF-16 or Windows-1252, a BOM, any line ends) as plain text with `\n`. */
export function decodeText(source: string | Uint8Array): string {
  const text = typeof source === 'string' ? source : decodeBytes(source);
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
