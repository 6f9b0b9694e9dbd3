import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from './page.ts';
import { components, elements, purposeOf, variablesOf, type Variable } from './published.ts';

export const storiesFolder = new URL('../stories/', import.meta.url);

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const inWords = (file: string): string => capital(file.replace(/^\d+-|\.\w+$/g, '').replaceAll('-', ' '));

const variableControl = ({ name, value, use }: Variable): [string, object] => [
  name,
  {
    description: use,
    table: { defaultValue: { summary: value } },
    control: { type: /^#[\da-f]+(,|$)/.test(value) ? 'color' : 'text' },
  },
];

const HOW_ELEMENTS_WORK =
  'It needs no framework. A property that holds a word, a number or a switch is an attribute too, as in `face-down`. An event’s `detail` is what its handler’s type shows.';

function pageOf(group: string, name: string): Page {
  const folder = new URL(`${group}/${name}/`, storiesFolder);
  const read = (file: string): string => readFileSync(new URL(file, folder), 'utf8');
  const files = readdirSync(folder).filter((file) => file !== 'README.md');
  const stories = Object.fromEntries(files.toSorted().map((file) => [inWords(file), read(file)]));
  const element = elements[name];
  const file = element?.file ?? components.get(`${group}/${name}`);
  if (!file) {
    const parameters = { docs: { canvas: { sourceState: 'shown' } }, isGuide: true };
    return {
      title: `${capital(group)}/${inWords(name)}`,
      description: read('README.md'),
      parameters,
      stories,
    };
  }
  return {
    title: `${capital(group)}/${name}`,
    description: [purposeOf(file), element ? HOW_ELEMENTS_WORK : ''].join('\n\n'),
    subject: name,
    argTypes: Object.fromEntries(variablesOf(file).map(variableControl)),
    ...{ file, element, stories },
  };
}

/** A page for each folder `stories/GROUP/NAME`: of a package's component, of an element, or a guide. */
export const componentPages = (): Page[] =>
  readdirSync(storiesFolder).flatMap((group) =>
    readdirSync(new URL(`${group}/`, storiesFolder)).map((name) => pageOf(group, name)),
  );
