import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';
import { attributeOf, type Example } from './example.js';

export interface ElementPage {
  readonly tag: string;
  readonly events: readonly string[];
}

const isEvent = ({ name, table }: StrictInputType): boolean =>
  /^on[a-z]/.test(name) && /=>/.test(table?.type?.summary ?? '');

/** A control for a type that can be typed in: a word, a number, a switch, or one of a few words. */
function plainControl(type: string): Partial<StrictInputType> | undefined {
  const members = type.split(' | ').filter((member) => member !== 'undefined');
  if (members.every((member) => /^"[^"]*"$/.test(member)))
    return { control: { type: 'inline-radio' }, options: members.map((member) => JSON.parse(member)) };
  if (members.every((member) => /^(boolean|true|false)$/.test(member)))
    return { control: { type: 'boolean' } };
  if (members.includes('number')) return { control: { type: 'number' } };
  return members.includes('string') ? { control: { type: 'text' } } : undefined;
}

function controlFor(row: StrictInputType, { args, attributes, tagEnd, isHtml }: Example): object {
  const isComputed = row.name in attributes && !(row.name in args);
  const plain = plainControl(row.table?.type?.summary ?? '');
  if (tagEnd === undefined || isComputed) return { control: { disable: true } };
  return plain ?? { control: row.name in args && !isHtml ? { type: 'object' } : { disable: true } };
}

function isOnElement(row: StrictInputType, { tag, events }: ElementPage): boolean {
  const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
  return isEvent(row)
    ? events.includes(row.name.slice(2))
    : observedAttributes.includes(attributeOf(row.name));
}

/** Sorts a page's rows into props and events, and leaves a control only where it works on the example. */
export const sortControls: ArgTypesEnhancer = ({ argTypes, parameters }) => {
  const { example, element } = parameters as { example?: Example; element?: ElementPage };
  if (!example) return argTypes;
  const under = (category: string, row: StrictInputType): StrictInputType => ({
    ...row,
    table: { ...row.table, category },
  });
  const settings = Object.fromEntries(Object.keys(example.settings).map((name) => [name, { name }]));
  const rows = Object.entries<StrictInputType>({ ...settings, ...argTypes }).flatMap(([key, row]) => {
    if (key.startsWith('--')) return [[key, under('CSS variables', row)]];
    if (key in example.settings) return [[key, under('Settings of the example', row)]];
    if (element && !isOnElement(row, element)) return [];
    if (!isEvent(row))
      return [[key, under(element ? 'Properties' : 'Props', { ...row, ...controlFor(row, example) })]];
    const name = element ? key.slice(2) : key;
    return [[key, under('Events', { ...row, name, control: { disable: true } })]];
  });
  return Object.fromEntries(rows);
};
