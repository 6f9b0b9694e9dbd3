import { parse, type AST } from 'svelte/compiler';
import { applyEdits, type Edit, type Example, type Span } from '../src/example.ts';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- ESTree's types have no offsets */
type Node = Span & Record<string, any>;

/** The value of an expression that is written out in full. Throws for one that is computed. */
function valueOf(node: Node): unknown {
  if (node.type === 'Literal') return node.value;
  if (node.type === 'UnaryExpression' && node.operator === '-') return -(valueOf(node.argument) as number);
  if (node.type === 'ArrayExpression') return node.elements.map(valueOf);
  if (node.type !== 'ObjectExpression') throw new RangeError('Not a literal');
  return Object.fromEntries(
    node.properties.map((one: Node) => [one.key.name ?? one.key.value, valueOf(one.value)]),
  );
}

function writtenValue({ type, value }: Node): unknown {
  if (type !== 'Attribute') return undefined;
  if (value === true) return true;
  if (Array.isArray(value)) return value.length === 1 ? value[0].data : undefined;
  try {
    return valueOf(value.expression);
  } catch {
    return undefined;
  }
}

const tagIn = (fragment: AST.Fragment | undefined, name: string): Node | undefined =>
  (fragment?.nodes as Node[] | undefined)
    ?.map((node) => (node.name === name ? node : tagIn(node.fragment ?? node.consequent, name)))
    .find(Boolean);

const propOf = (attribute: string): string =>
  attribute.replace(/(?<=\w)-(\w)/g, (_, one) => one.toUpperCase());
const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
const spanOf = ({ start, end }: Span): Span => ({ start, end });

/** A page as a component: its markup as the controls have it, and then its script. */
function pageAsComponent(code: string, statements: readonly Node[]): string {
  const textOf = (isImport: boolean): string =>
    statements
      .filter(({ type }) => (type === 'ImportDeclaration') === isImport)
      .map(({ start, end }) => code.slice(start, end))
      .join('\n');
  return `<script>${textOf(true)}
    import { onMount } from 'svelte';
    const { story } = $props();
    onMount(() => { ${textOf(false)} });
  </script>{@html story.markup}`;
}

/**
 * Reads a story: a plain component or page, after a comment that describes it. `live` is the same as a component
 * that `Controlled` can drive, with the controls given to the tag named `subject`.
 */
export function readExample(text: string, subject: string): { example: Example; live: string } {
  const [, description = '', code = ''] = /^(?:<!--([^]*?)-->)?\s*([^]*?)\s*$/.exec(text)!;
  const root = parse(code, { modern: true });
  const script = root.instance as unknown as Node;
  const isHtml = code.includes('<script type="module">');
  const statements: Node[] = script.content.body;
  const settings: Node | undefined = statements
    .flatMap(({ declarations = [] }) => declarations)
    .find(({ id }) => id.name === 'settings')?.init;
  const fields: Node[] = settings?.properties ?? [];
  const tag = tagIn(root.fragment, subject);
  const attributes: Node[] = tag?.attributes.filter(({ name }: Node) => name) ?? [];
  const tagEnd = tag && (tag.attributes.at(-1)?.end ?? tag.start + subject.length + 1);

  const example: Example = {
    description: description.replace(/\s+/g, ' ').trim(),
    code,
    isHtml,
    args: Object.fromEntries([
      ...fields.map(({ key, value }) => [key.name, valueOf(value)]),
      ...attributes
        .map((one) => [propOf(one.name), writtenValue(one)])
        .filter(([, value]) => value !== undefined),
    ]),
    settings: Object.fromEntries(fields.map(({ key, value }) => [key.name, spanOf(value)])),
    attributes: Object.fromEntries(attributes.map((one) => [propOf(one.name), spanOf(one)])),
    tagEnd,
  };
  if (isHtml) return { example, live: pageAsComponent(code, statements) };

  const logged = attributes
    .filter(({ name, value }) => /^on[a-z]/.test(name) && value?.expression)
    .map(({ name, value: { expression }, start, end }) => ({
      ...{ start, end },
      text: `${name}={story.logged('${name}', ${code.slice(expression.start, expression.end)})}`,
    }));
  const live = applyEdits(code, [
    { start: script.start, end: script.content.start, text: '<script>const { story } = $props();' },
    ...(settings ? [{ ...spanOf(settings), text: '(() => story.settings)()' }] : []),
    ...logged,
    ...(tagEnd ? [insert(tagEnd, ' {...story.props}')] : []),
  ]);
  return { example, live };
}
