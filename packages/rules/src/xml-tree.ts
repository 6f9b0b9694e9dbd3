import { SaxesParser } from 'saxes';
import { MAX_FILE_DEPTH } from './definition.js';
import { Fault } from './problem.js';

export interface XmlElement {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly start: number;
  readonly children: XmlElement[];
  /** The comments that stand just before it. */
  readonly comment: string | undefined;
  /** Where text stands among its children, if any does. */
  strayText: number | undefined;
}

export const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** An element that holds the text's own, since bare rules have no one root. Only XML's five entities are known. */
export function parseXml(text: string): XmlElement {
  const parser = new SaxesParser({ fragment: true, xmlns: false } as const);
  const root: XmlElement = {
    name: '',
    attributes: {},
    start: 0,
    children: [],
    comment: undefined,
    strayText: undefined,
  };
  const open = [root];
  let comment: string | undefined;

  function ontext(content: string): void {
    if (/\S/.test(content)) open.at(-1)!.strayText ??= parser.position - 1 - content.trimStart().length;
  }
  parser.on('opentag', ({ name, attributes }) => {
    const start = text.lastIndexOf('<', parser.position - 1);
    const element = { name: localName(name), attributes, start, children: [], comment, strayText: undefined };
    comment = undefined;
    open.at(-1)!.children.push(element);
    if (open.push(element) > MAX_FILE_DEPTH)
      throw new Fault(`nested more than ${MAX_FILE_DEPTH} deep`, start);
  });
  parser.on('closetag', () => {
    open.pop();
    comment = undefined;
  });
  parser.on('comment', (content) => (comment = (comment ? `${comment}\n` : '') + content.trim()));
  parser.on('text', ontext);
  parser.on('cdata', ontext);
  parser.on('error', ({ message }) => {
    const reason = /doctype/.test(message)
      ? 'a DOCTYPE, and the entities in it, are not allowed in a rule file'
      : `not valid XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}`;
    const advice = text[parser.position - 1] === '<' ? "; in an attribute, write '<' as &lt;" : '';
    throw new Fault(reason + advice, parser.position - 1);
  });
  parser.write(text.replace(/^\s*<\?xml\s[^>]*>/, (declaration) => ' '.repeat(declaration.length))).close();
  return root;
}
