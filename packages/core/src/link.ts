import { SaveError } from './record.js';

const LINK_FORMAT = '1';
const MAX_UNPACKED_BYTES = 4 * 2 ** 20;

/** Compresses text into characters that are safe anywhere in a URL. Throws a `SaveError` for over 4 MB. */
export async function packLink(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MAX_UNPACKED_BYTES) {
    throw new SaveError('too-large', 'A link holds 4 MB at most; save this to a file instead');
  }
  const packed = plain.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK_FORMAT + base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=+$/, '');
}

async function inflate(code: string): Promise<string> {
  const bytes = Uint8Array.from(atob(code.replace(/-/g, '+').replace(/_/g, '/')), (c) => c.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_UNPACKED_BYTES) {
      await reader.cancel();
      throw new SaveError('too-large', 'The link holds over 4 MB');
    }
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** The text that `packLink` was given. Throws a `SaveError` for a link that was cut short or changed. */
export async function unpackLink(link: string): Promise<string> {
  const code = link.trim();
  if (/^[2-9]/.test(code))
    throw new SaveError('newer', 'The link is from a newer release; update to open it');
  try {
    if (!code.startsWith(LINK_FORMAT)) throw new Error('Unknown link format');
    return await inflate(code.slice(1));
  } catch (cause) {
    if (cause instanceof SaveError) throw cause;
    throw new SaveError('damaged', 'The link is damaged; was all of it copied?', { cause });
  }
}
