import type { PilesView } from '@cards/deck';
import { followCards, type Box, type PlacedCard, type Scene } from '@cards/layout';

export const FLIGHT_TIME = 280;
const LONGEST_DEAL = 900;
const DEAL_GAP = 45;

/** A card on the screen. It keeps its key from pile to pile, so that one element makes the whole trip. */
export interface Sprite extends PlacedCard {
  readonly key: number;
  /** Its place in the order of drawing. */
  readonly layer: number;
  /** True deep in a stack, where it needs no element. */
  readonly isBuried: boolean;
  /** Set when the latest change took it to another pile. */
  readonly flight?: {
    readonly from: Box;
    readonly delay: number;
    readonly isNew: boolean;
    readonly flips: boolean;
  };
}

export interface Staging {
  readonly piles: PilesView;
  readonly sprites: readonly Sprite[];
  /** Milliseconds until the last card lands. */
  readonly duration: number;
}

let nextKey = 0;
const spotKey = (pile: string, index: number): string => `${index} ${pile}`;

/** The sprites for a scene, each matched with the one that it was before. New cards come from `dealer`. */
export function stage(previous: Staging | undefined, scene: Scene, piles: PilesView, dealer: Box): Staging {
  const origins = followCards(previous?.piles ?? {}, piles);
  const before = new Map(previous?.sprites.map((sprite) => [spotKey(sprite.pile, sprite.index), sprite]));

  const pairs = scene.spaces.flatMap(({ cards, spread, source }) => {
    const shown = spread === 'stack' ? 1 : (source.showTop ?? Infinity);
    const matched = cards.map((card, layer) => {
      const origin = origins.get(card.pile)?.[card.index];
      const spot = origin && spotKey(origin.pile, origin.index);
      const was = spot === undefined ? undefined : before.get(spot);
      // Two spaces may show one pile, and only one of them can have the element.
      if (spot !== undefined) before.delete(spot);
      return { card, layer, was, isBuried: layer < cards.length - shown - 3, moves: was?.pile !== card.pile };
    });
    // What lay on top stays in sight until the cards that cover it have landed.
    const resting = matched.findLast(({ moves }) => !moves);
    if (resting) resting.isBuried = false;
    return matched;
  });

  const movers = pairs.filter(
    ({ moves, was, isBuried }) => moves && (was ? !(isBuried && was.isBuried) : !isBuried),
  );
  // A packet that goes to one pile flies together; a deal goes round card by card.
  const isDeal = movers.some(({ card, was }) => !was || card.pile !== movers[0]!.card.pile);
  const gap = isDeal ? Math.min(DEAL_GAP, LONGEST_DEAL / movers.length) : 0;
  const delays = new Map(
    movers.toSorted((a, b) => a.layer - b.layer).map((pair, turn) => [pair, turn * gap]),
  );

  // Counted over the whole table, as the controls are, so that a touch always gets the card that is seen on top.
  const sprites = pairs.map((pair, layer): Sprite => {
    const { card, was, isBuried } = pair;
    const delay = delays.get(pair);
    const { x, y, angle, width, height } = was ?? { ...dealer, width: card.width, height: card.height };
    const flight =
      delay === undefined
        ? undefined
        : {
            from: { x, y, angle, width, height },
            delay,
            isNew: !was,
            flips: !!was && was.card !== card.card,
          };
    return { ...card, key: was?.key ?? nextKey++, layer, isBuried, flight };
  });
  // Elements keep their order in the page, because moving one there would cancel its transition.
  sprites.sort((a, b) => a.key - b.key);
  return { piles, sprites, duration: movers.length > 0 ? FLIGHT_TIME + gap * movers.length : 0 };
}

/** An upright card rests on whole pixels of the screen, where it is sharp and is drawn by a plain copy. */
export function transformOf({ x, y, angle }: Box, dx = 0, dy = 0): string {
  const steps = angle === 0 ? (globalThis.devicePixelRatio ?? 1) : 100;
  const snap = (pixels: number): number => Math.round(pixels * steps) / steps;
  return `translate(${snap(x + dx)}px, ${snap(y + dy)}px) rotate(${angle.toFixed(2)}deg)`;
}

/** The CSS that puts an absolutely positioned element on a box. */
export function boxStyle(box: Box, dx = 0, dy = 0): string {
  const size = `width:${box.width}px;height:${box.height}px;left:${-box.width / 2}px;top:${-box.height / 2}px`;
  return `${size};transform:${transformOf(box, dx, dy)}`;
}
