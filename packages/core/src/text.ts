const BYTE_ORDER_MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

function decoderFor(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    throw new RangeError(`there is no encoding '${encoding}'; name one such as windows-1252`, { cause });
  }
}

function decodeBytes(bytes: Uint8Array, named = 'utf-8'): string {
  const [encoding = named] =
    Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte)) ?? [];
  const decoder = decoderFor(encoding);
  try {
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and so loses € and œ.
    return decoder.decode(bytes, { stream: decoder.encoding !== 'utf-8' }) + decoder.decode();
  } catch (cause) {
    const line = new TextDecoder(encoding)
      .decode(bytes)
      .split('\uFFFD', 1)[0]!
      .split(/\r\n?|\n/).length;
    const advice = 'save the file as UTF-8, or name its encoding, such as windows-1252';
    const message = `line ${line} is not ${decoder.encoding.toUpperCase()}; ${advice}`;
    throw Object.assign(new RangeError(message, { cause }), { name: 'EncodingError' });
  }
}

/**
 * A file as plain text with `\n`. Its encoding is that of its byte order mark, else `encoding`, else UTF-8.
 * Bytes that don't decode throw an error named `EncodingError`, which gives the line.
 */
export function decodeText(source: string | Uint8Array, encoding?: string): string {
  const text = typeof source === 'string' ? source : decodeBytes(source, encoding);
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}
