// Files carry no label, and no library tells these encodings apart without guessing from letter counts.
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeBytes(bytes: Uint8Array, named: string | undefined): string {
  const head = String.fromCharCode(...bytes.subarray(0, 200));
  const declared = named ?? /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|unicode|ucs)([^"']+)/i.exec(head)?.[1];
  for (const encoding of [encodingOf(bytes), ...(declared ? [declared] : [])]) {
    try {
      return decodeAs(encoding, bytes);
    } catch {
      // The bytes are not in this encoding.
    }
  }
  return decodeAs('windows-1252', bytes);
}

// Unless it streams, Node 20 reads Windows-1252 as Latin-1, and so loses € and œ.
function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return decoder.decode(bytes, { stream: encoding !== 'utf-8' }) + decoder.decode();
}

/**
 * A file as people save it, as plain text with `\n`. It may be in UTF-8, UTF-16, the `encoding` that is
 * given or that its XML declaration names, or Windows-1252, with or without a BOM, and with any line ends.
 */
export function decodeText(source: string | Uint8Array, encoding?: string): string {
  const text =
    typeof source === 'string'
      ? source
      : decodeBytes(source, typeof encoding === 'string' ? encoding : undefined);
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
