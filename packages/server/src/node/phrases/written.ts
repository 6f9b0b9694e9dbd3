// The phrases that are written out in a source file, found without running it.
import { hasWords } from '@parlour/core/internal';
// eslint-disable-next-line parlour/import-arrows -- it is the compiler, and no component
import { parse as parseComponent } from 'svelte/compiler';
import { parseSync } from 'vite';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- a node of either parser's tree */
type Node = Record<string, any>;

const MOST_WORDINGS = 12;
/** The fields whose text players read, however it looks. */
const WORDED = /^(ask|because|help|howToPlay|label|phrase|prompt|summary|title|unit)$/;
const SPEAKING = /^(say|explain|IllegalMove|Refusal)$/;
const NOT_FOR_PLAYERS =
  /^((Type|Range|Syntax|Card|Field|Layout|Poker)?Error|log|info|warn|error|includes|startsWith|createRandom|querySelector|closest|matches|matchMedia)$/;
const NOT_READ = /^(Import|TS(?!As|Satisfies|NonNull)|ExportAll|StyleSheet|StyleDirective|Comment)/;

const isKey = (text: string): boolean => /^[a-z][\w-]*(\.[\w{}-]+)+$/.test(text);
const isCode = (text: string): boolean =>
  /<\w+[ >]|=["']|^[A-Z][a-z]+[A-Z]\w+$|^[2-9TJQKAX][cdhsrb]\b|^M[\d{-]/.test(text);
/** A capital and then a small letter, or holes with some words between them. */
const looksLikeProse = (text: string): boolean =>
  /^[^\p{L}{]*\p{Lu}(\p{Ll}| \p{Ll})/u.test(text) || /^\{.*\}[^{]* \p{Ll}{2}|^\{\w+\} \{\w+\|/u.test(text);

const nameOf = (node: Node | undefined): string =>
  String(node?.name ?? node?.property?.name ?? (node?.type === 'Literal' ? node.value : ''));

/** A name for the hole that an expression fills. */
function holeName(node: Node): string {
  if (node.type === 'CallExpression') return holeName(node.arguments[0] ?? node.callee.object ?? {});
  if (node.type === 'MemberExpression' && node.computed) return holeName(node.object);
  const inner = node.expression ?? node.left ?? node.argument;
  const name = inner ? holeName(inner) : nameOf(node);
  return name === 'length' ? 'count' : /^[a-z]\w*$/i.test(name) ? name : 'number';
}

const isText = (node: Node): boolean =>
  node.type === 'TemplateLiteral' ||
  (node.type === 'Literal' && typeof node.value === 'string') ||
  (node.type === 'BinaryExpression' && node.operator === '+' && (isText(node.left) || isText(node.right)));

/** Each way in which an expression may read, with a hole for what is worked out. */
function wordingsOf(whole: Node): string[] {
  const names = new Map<string, number>();
  const inRow = (parts: string[][]): string[] =>
    parts.reduce((starts, ends) =>
      starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MOST_WORDINGS),
    );
  function ways(node: Node): string[] {
    if (node.type === 'ConditionalExpression' && isText(node.consequent) && isText(node.alternate))
      return [...ways(node.consequent), ...ways(node.alternate)];
    if (node.type === 'TemplateLiteral')
      return inRow(
        node.quasis.flatMap((part: Node, at: number) => [
          [part.value.cooked],
          part.tail ? [''] : ways(node.expressions[at]),
        ]),
      );
    if (isText(node))
      return node.type === 'Literal' ? [node.value] : inRow([ways(node.left), ways(node.right)]);
    const name = holeName(node);
    const count = names.set(name, (names.get(name) ?? 0) + 1).get(name)!;
    return [`{${name}${count > 1 ? count : ''}}`];
  }
  return ways(whole);
}

/** Whether what lies under a node is sure to be read, sure not to be, or must be judged by its looks. */
type Place = 'read' | 'table' | 'unread' | 'unsure';

function placeOf(node: Node, field: string, child: Node, place: Place): Place {
  if (field === 'key' || field === 'test' || field === 'source' || field === 'property') return 'unread';
  if (node.type === 'BinaryExpression' && /=/.test(node.operator)) return 'unread';
  if (node.type === 'CallExpression' || node.type === 'NewExpression') {
    if (SPEAKING.test(nameOf(node.callee))) return child === node.arguments[0] ? 'read' : 'unsure';
    if (field === 'arguments' && NOT_FOR_PLAYERS.test(nameOf(node.callee))) return 'unread';
    return place === 'unread' ? place : 'unsure';
  }
  if (node.type === 'Property' || node.type === 'VariableDeclarator') {
    const name = nameOf(node.key ?? node.id);
    if (/phrases$/i.test(name) || (place === 'table' && node.type === 'Property')) return 'table';
    return name === 'art' ? 'unread' : node.key && WORDED.test(name) ? 'read' : 'unsure';
  }
  return node.type === 'BlockStatement' ? 'unsure' : place;
}

function phrasesInTree(tree: Node): string[] {
  const found: string[] = [];
  function visit(node: Node, place: Place): void {
    if (NOT_READ.test(node.type) && node.type !== 'ImportExpression') return;
    if (isText(node)) {
      const isRead = (text: string): boolean => place === 'read' || place === 'table' || looksLikeProse(text);
      if (place !== 'unread') found.push(...wordingsOf(node).filter(isRead));
      const inner = (node.expressions ?? []).filter((one: Node) => one.type === 'CallExpression');
      return inner.forEach((one: Node) => visit(one, place === 'unread' ? place : 'unsure'));
    }
    for (const [field, value] of Object.entries(node))
      for (const child of [value].flat())
        if (typeof child?.type === 'string') visit(child, placeOf(node, field, child, place));
  }
  visit(tree, 'unsure');
  return found;
}

/** A Spoke program's whole strings. Those that it puts together are found by playing it. */
const phrasesInSpoke = (source: string): string[] =>
  [...source.matchAll(/(\+=?\s*)?"((?:[^"\\\n]|\\.)*)"(\s*\+)?|#.*/g)]
    .flatMap(([, before, text, after]) =>
      text === undefined || before || after ? [] : text.replace(/\\(.)/g, '$1'),
    )
    .filter((text) => looksLikeProse(text) && !text.endsWith(' '));

/** `path` says which language the source is in. A file of any other kind has none. */
export function phrasesWrittenIn(path: string, source: string): string[] {
  const found = path.endsWith('.spoke')
    ? phrasesInSpoke(source)
    : path.endsWith('.svelte')
      ? phrasesInTree(parseComponent(source, { modern: true }))
      : /\.[cm]?[jt]sx?$/.test(path)
        ? phrasesInTree(parseSync(path, source).program)
        : [];
  return found.map((text) => text.trim()).filter((text) => hasWords(text) && !isKey(text) && !isCode(text));
}
