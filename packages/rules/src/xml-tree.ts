import * as xml from '@rgrove/parse-xml';
import { MAX_FILE_DEPTH } from './definition.js';
import { Fault } from './problem.js';

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly start: number;
  readonly children: readonly XmlElement[];
  /** The comments that stand just before it. */
  readonly comment: string | undefined;
  /** Where text stands among its children, if any does. */
  readonly strayText: number | undefined;
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

const [OPEN, CLOSE] = ['<_>', '</_>'];
const TOO_DEEP = `nested more than ${MAX_FILE_DEPTH} deep`;

function toElement(node: xml.XmlElement, text: string, depth: number, comment?: string): XmlElement {
  const start = Math.max(0, node.start - OPEN.length);
  if (depth > MAX_FILE_DEPTH) throw new Fault(TOO_DEEP, start);
  const children: XmlElement[] = [];
  let comments: string[] = [];
  let strayText: number | undefined;
  for (const child of node.children) {
    if (child instanceof xml.XmlElement) {
      children.push(toElement(child, text, depth + 1, comments.join('\n') || undefined));
      comments = [];
    } else if (child instanceof xml.XmlComment) comments.push(child.content.trim());
    else if (child instanceof xml.XmlText && /\S/.test(child.text)) {
      const from = child.start - OPEN.length;
      strayText ??= from + text.slice(from, child.end).search(/\S/);
    }
  }
  return { name: localName(node.name), attributes: node.attributes, start, children, comment, strayText };
}

function faultOf({ message, pos }: xml.XmlError, text: string): Fault {
  // The parser counts code points.
  const offset = [...text].slice(0, Math.max(0, pos - OPEN.length)).join('').length;
  if (/^<?!DOCTYPE/i.test(text.slice(offset, offset + 9)))
    return new Fault('a DOCTYPE, and the entities in it, are not allowed in a rule file', offset);
  const reason = message
    .replace(/ \(line \d+[^]*/, '')
    .replace(/^Missing end tag for element _$/, 'this tag closes nothing')
    .replace(/^Unescaped `<`.*/, "in an attribute, write '<' as &lt;");
  return new Fault(`not valid XML: ${reason[0]!.toLowerCase()}${reason.slice(1)}`, offset);
}

/** An element that holds the text's own, since bare rules have no one root. Only XML's five entities are known. */
export function parseXml(text: string): XmlElement {
  const body = text.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => ' '.repeat(declaration.length));
  try {
    const { root } = xml.parseXml(OPEN + body + CLOSE, { includeOffsets: true, preserveComments: true });
    return toElement(root!, text, 1);
  } catch (error) {
    if (error instanceof xml.XmlError) throw faultOf(error, text);
    // The parser calls itself for each level, until the stack runs out.
    throw error instanceof Fault ? error : new Fault(TOO_DEEP, 0);
  }
}
