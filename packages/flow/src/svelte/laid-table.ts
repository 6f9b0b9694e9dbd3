// A view's piles as they are drawn: a market as stacks, melds in groups, and attached cards on their hosts.
import { faceOf, type Card, type PilesView } from '@cards/deck';
import type { CardGame, FlowView, TableView } from '@cards/flow';
import type { Area, Join, Layout } from '@cards/layout';
import type { Spot } from '@parlour/core';

type Mark = NonNullable<TableView['marks'][string][number]>;

/** One card, with its place in the game's pile and in the space that shows it. */
export interface Lying {
  readonly pile: string;
  readonly index: number;
  readonly card: Card | null;
  readonly mark: Mark | undefined;
  readonly join?: Join | undefined;
  /** True for a hidden card that is shown because the viewer remembers it. */
  readonly isRemembered?: boolean;
}

export interface LaidTable {
  readonly spaces: Readonly<Record<string, readonly Lying[]>>;
  readonly piles: PilesView;
  readonly stacks: Readonly<Record<string, number>>;
}

export type Seen = Pick<TableView, 'piles'> &
  Partial<Pick<FlowView, 'marks' | 'groups' | 'stalls' | 'known'>>;

export const pileOfSpace = (space: string): string => space.replace(/\/\d+$/, '');

export const isAt = (spot: Spot, { pile, index, card, isRemembered }: Lying): boolean =>
  'pile' in spot &&
  spot.pile === pile &&
  (spot.card === undefined ? spot.index === index : spot.card === card && !isRemembered);

/** Takes these cards out of `left`, a copy for each time that it is named. */
export function takeOut(left: Lying[], cards: readonly Card[]): Lying[] {
  return cards.flatMap((card) => {
    const at = left.findIndex((one) => one.card === card);
    return at < 0 ? [] : left.splice(at, 1);
  });
}

function inGroups(cards: readonly Lying[], groups: readonly (readonly Card[])[]): Lying[] {
  const left = [...cards];
  const all = [...groups.map((group) => takeOut(left, group)), left];
  return all.flatMap((group) => group.map((one, at) => (at === 0 ? { ...one, join: 'apart' } : one)));
}

/** Keeps the order, and leaves a gap wherever one group gives way to another. */
function withGaps(cards: readonly Lying[], groups: readonly (readonly Card[])[]): Lying[] {
  const left = [...cards];
  const members = groups.map((group) => takeOut(left, group));
  const groupOf = (one: Lying): number => members.findIndex((group) => group.includes(one));
  return cards.map((one, at) =>
    at > 0 && groupOf(one) !== groupOf(cards[at - 1]!) ? { ...one, join: 'apart' } : one,
  );
}

function onHosts(cards: readonly Lying[]): readonly Lying[] {
  const hostOf = ({ mark }: Lying): Lying | undefined =>
    mark?.on === undefined ? undefined : cards.find((one) => one.mark?.serial === mark.on);
  if (!cards.some(hostOf)) return cards;
  const withLoad = (one: Lying, join: Join): Lying[] => [
    { ...one, join },
    ...cards.filter((other) => hostOf(other) === one).flatMap((other) => withLoad(other, 'on')),
  ];
  return cards.filter((one) => !hostOf(one)).flatMap((one) => withLoad(one, 'apart'));
}

function remembered(cards: readonly Lying[], known: readonly Card[]): Lying[] {
  const left = [...known];
  return cards
    .toReversed()
    .map((one) =>
      one.card === null && left.length > 0 ? { ...one, card: left.pop()!, isRemembered: true } : one,
    )
    .reverse();
}

export function layTable(
  { piles, marks, groups, stalls, known }: Seen,
  { kinds, stacked, set }: CardGame['look'],
  hand: { readonly name: string; readonly order: readonly Card[] },
): LaidTable {
  const spaces: Record<string, readonly Lying[]> = {};
  const stacks: Record<string, number> = {};
  for (const [pile, faces] of Object.entries(piles)) {
    const kind = kinds[pile];
    const cards = faces.map((card, index): Lying => ({
      pile,
      index,
      card: kind === 'won' ? null : card,
      mark: marks?.[pile]?.[index] ?? undefined,
    }));
    const own = groups?.[pile] ?? [];
    if (kind === 'market' || stacked?.includes(pile)) {
      const faceAt = ({ card }: Lying): Card | null => card && faceOf(card);
      const left = [...cards];
      const all = stacked?.includes(pile)
        ? [...own.map((group) => takeOut(left, group)), ...(left.length > 0 ? [left] : [])]
        : [...new Set([...(stalls?.[pile] ?? []).map(faceOf), ...cards.map(faceAt)])].map((face) =>
            cards.filter((one) => faceAt(one) === face),
          );
      stacks[pile] = Math.max(1, all.length);
      all.forEach((stack, at) => (spaces[`${pile}/${at}`] = stack));
    } else if (pile === hand.name) {
      const left = [...cards];
      const held = takeOut(left, hand.order);
      spaces[pile] = withGaps([...left, ...held], own);
    } else if (own.length > 0) spaces[pile] = inGroups(cards, own);
    // With a standard pack, remembering what went into a hand is part of the game.
    else if (set && kind === 'hand' && known?.[pile] && !marks?.[pile])
      spaces[pile] = remembered(cards, known[pile]);
    else spaces[pile] = onHosts(cards);
  }
  const shown = Object.entries(spaces).map(([name, cards]) => [name, cards.map(({ card }) => card)]);
  return { spaces, stacks, piles: Object.fromEntries(shown) };
}

/** A game's own layout, in which each space of a pile that is drawn as stacks has become a grid of them. */
export function withStacks(area: Area, stacks: LaidTable['stacks']): Layout {
  const spaces = area.spaces?.flatMap((space) => {
    const count = stacks[space.name.replace('{seat}', '0')];
    if (!count) return [space];
    const { xPosition = 0, yPosition = 0, width = 1, height = 1 } = space;
    const columns = Math.min(count, Math.ceil(Math.sqrt((count * width) / height)));
    const [across, down] = [width / columns, height / Math.ceil(count / columns)];
    return Array.from({ length: count }, (_, at) => ({
      ...space,
      ...{
        name: `${space.name}/${at}`,
        label: space.label ?? space.name,
        spread: 'stack' as const,
        width: across * 0.94,
        height: down * 0.94,
      },
      xPosition: xPosition + across * (at % columns),
      yPosition: yPosition + down * Math.floor(at / columns),
    }));
  });
  return { ...area, spaces, areas: area.areas?.map((child) => withStacks(child, stacks)) };
}
