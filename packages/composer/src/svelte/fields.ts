import type { Kind } from './parts.js';

/** A control of the inspector. A key with a dot reaches into `dimensions`. */
export interface Field {
  readonly key: string;
  readonly label: string;
  readonly kind: 'text' | 'number' | readonly (string | boolean)[];
}

const text = (key: string, label: string): Field => ({ key, label, kind: 'text' });
const number = (key: string, label: string): Field => ({ key, label, kind: 'number' });
const choice = (key: string, label: string, ...kind: (string | boolean)[]): Field => ({ key, label, kind });

const grid = [
  number('numberOfCardsHorizontal', 'Cards across'),
  number('numberOfCardsVertical', 'Cards down'),
];
const position = [number('xPosition', 'X'), number('yPosition', 'Y')];
const angle = number('rotateAngle', 'Angle');
const align = choice('align', 'Align', 'start', 'center', 'end');

export const TABLE_FIELDS = [...grid, number('maxStretch', 'Most stretch')];

export const FIELDS: Readonly<Record<Kind, readonly Field[]>> = {
  areas: [
    text('name', 'Name'),
    number('seat', 'Seat'),
    ...(['X', 'Y', 'Width', 'Height'] as const).map((label) =>
      number(`dimensions.${label.toLowerCase()}`, label),
    ),
    ...grid,
    angle,
  ],
  spaces: [
    text('name', 'Pile'),
    choice('spread', 'Spread', 'stack', 'row', 'column', 'fan', 'bent'),
    ...position,
    number('width', 'Width'),
    number('height', 'Height'),
    angle,
    align,
    choice('sortOrder', 'Order', 'NoOrder', 'Ascending', 'Descending'),
    choice('sortBy', 'Sort by', 'suit', 'rank'),
    choice('aces', 'Aces', 'high', 'low'),
    number('step', 'Step'),
    number('showTop', 'Spread the top'),
    choice('outline', 'Outline', true, false),
    choice('visible', 'Visible', true, false),
    text('placeholder', 'Sign'),
    text('label', 'Spoken name'),
  ],
  textAreas: [text('text', 'Text'), text('name', 'Name'), ...position, angle, number('size', 'Size'), align],
};
