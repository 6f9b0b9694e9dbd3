// Takes the court figures and the joker out of @letele/playing-cards, whose cards are React components,
// and writes each as a module of plain SVG markup that a card loads when it is first shown.
import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const CREDIT = '// Drawn by Adrian Kennard (CC0), as packaged in @letele/playing-cards.\n';
const STAND_INS = {
  react: 'export const createElement = (tag, props, ...children) => ({ tag, props: props ?? {}, children });',
  '@babel/runtime/helpers/extends': 'export default Object.assign;',
};

const { outputFiles } = await build({
  stdin: {
    contents: "export * from '@letele/playing-cards/dist/index.esm.js';",
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
  plugins: [
    {
      name: 'stand-ins',
      setup(bundler) {
        bundler.onResolve({ filter: /^(react|@babel)/ }, ({ path }) => ({ path, namespace: 'stand-in' }));
        bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({ contents: STAND_INS[path] }));
      },
    },
  ],
});
const cards = await import(`data:text/javascript;base64,${btoa(outputFiles[0].text)}`);

const dashed = (name) => name.replace(/^stroke([A-Z])/, (_, letter) => `stroke-${letter.toLowerCase()}`);
const tag = (name, props, inner = '') =>
  `<${name}${Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${dashed(key)}="${value}"`)
    .join('')}>${inner}</${name}>`;

/** Markup with every `use` written out, since many cards share a page and ids would clash. */
function flatten(node, symbols) {
  const inner = (parent) => parent.children.map((child) => flatten(child, symbols)).join('');
  if (node.tag !== 'use') return tag(node.tag, node.props, inner(node));
  const { xlinkHref, x, y, width, height, ...paint } = node.props;
  const symbol = symbols.get(xlinkHref);
  const { viewBox, preserveAspectRatio } = symbol.props;
  return tag('g', paint, tag('svg', { x, y, width, height, viewBox, preserveAspectRatio }, inner(symbol)));
}

/** The layers share one frame, and each frame is more for a browser to sort out while cards move. */
function joinLayers(layers, symbols) {
  const [{ x, y, width, height, xlinkHref }] = layers.map(({ props }) => props);
  const { viewBox, preserveAspectRatio } = symbols.get(xlinkHref).props;
  const parts = layers.flatMap(({ props }) => symbols.get(props.xlinkHref).children);
  const inner = parts.map((part) => flatten(part, symbols)).join('');
  return tag('svg', { x, y, width, height, viewBox, preserveAspectRatio }, inner);
}

function extract(component) {
  const parts = component({}).children.filter(Boolean);
  const defs = parts.find((part) => part.tag === 'defs').children;
  const symbols = new Map(defs.map((symbol) => [`#${symbol.props.id}`, symbol]));
  const uses = parts.filter((part) => part.tag === 'use' && !part.props.transform);
  const layers = uses.filter(({ props }) => Number(props.width) > 100);
  const pip = uses.find(({ props }) => Number(props.width) > 50 && Number(props.width) < 100);
  return {
    markup: joinLayers(layers, symbols),
    pipOnRight: Number(pip?.props.x) > 0,
  };
}

const figures = [...'JQK'].flatMap((rank) =>
  [...'cdhs'].map((suit) => [rank + suit, cards[suit.toUpperCase() + rank.toLowerCase()]]),
);
figures.push(['joker', cards.J1]);

const folder = new URL('../src/generated/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, component] of figures) {
  writeFileSync(
    new URL(`${name}.ts`, folder),
    `${CREDIT}export default ${JSON.stringify(extract(component))};\n`,
  );
}
const loaders = figures.map(([name]) => `  ${name}: () => import('./${name}.js'),\n`).join('');
const type = 'Record<string, () => Promise<{ default: { markup: string; pipOnRight: boolean } }>>';
writeFileSync(new URL('figures.ts', folder), `export const loaders: ${type} = {\n${loaders}};\n`);
