// The little that a template needs of SVG: names, inherited styles, and writing an element out again.
import { escaped } from '@cards/deck/internal';
import { XmlElement, XmlText } from '@rgrove/parse-xml';
import { fieldFor } from './columns.js';

/** Editors' notes, and anything that could run. */
const SKIPPED = /^(metadata|script|foreignObject|title|desc)$|:/;

export const childrenOf = ({ children }: XmlElement): XmlElement[] =>
  children.filter((child) => child instanceof XmlElement);
export const allUnder = (element: XmlElement): XmlElement[] => [
  element,
  ...childrenOf(element).flatMap(allUnder),
];

/** Inkscape keeps an object's name as its label, and Figma as its id, with `_2` on a repeat. */
export const nameOf = ({ attributes }: XmlElement): string =>
  fieldFor(attributes['inkscape:label'] ?? attributes.id?.replace(/_\d+$/, ''));

export function ownStyle({ attributes }: XmlElement, property: string): string | undefined {
  const inStyle = new RegExp(`(?:^|;)\\s*${property}\\s*:\\s*([^;]+)`).exec(attributes.style ?? '')?.[1];
  return (inStyle ?? attributes[property])?.trim();
}

export function styleOf(element: XmlElement, property: string): string | undefined {
  const { parent } = element;
  return (
    ownStyle(element, property) ?? (parent instanceof XmlElement ? styleOf(parent, property) : undefined)
  );
}

export const numberOf = ({ attributes }: XmlElement, name: string): number =>
  parseFloat(attributes[name] ?? '0') || 0;

export function tagOf(
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  inside: string,
): string {
  const kept = Object.entries(attributes).filter(
    ([key, value]) => value !== undefined && !/^on|^(?!xlink:href|xml:space).*:/.test(key),
  );
  return `<${name}${kept.map(([key, value]) => ` ${key.replace('xlink:', '')}="${escaped(value)}"`).join('')}>${inside}</${name}>`;
}

/** The markup of an element's children. `replace` may give other markup for any element. */
export function insideOf(
  element: XmlElement,
  replace: (element: XmlElement, inside: () => string) => string | undefined,
): string {
  const parts = element.children.map((child) => {
    if (child instanceof XmlText) return escaped(child.text);
    if (!(child instanceof XmlElement) || SKIPPED.test(child.name)) return '';
    const inside = (): string => insideOf(child, replace);
    return replace(child, inside) ?? tagOf(child.name, child.attributes, inside());
  });
  return parts.join('');
}
