import type { CardSet, PilesView } from '@cards/deck';
import type { Layout } from '@cards/layout';
import { roundLayout, suitsRoundTable } from './layout.js';
import { matsLayout, type Screen } from './mats.js';
import { openHandsLayout } from './open-hands.js';
import type { PilePlan } from './piles.js';
import type { Plan } from './plan.js';
import type { Look, PileKind } from './rules.js';

/** What the common board needs to draw a game. */
export interface BoardLook {
  readonly layout: (seats: number, aspect: number, piles?: PilesView) => Layout;
  /** In place of `layout`, where the table is made from the piles: one that suits this very screen. */
  readonly fit?: ((seats: number, screen: Screen) => Layout) | undefined;
  /** The kind of each pile of a view, by its name there. */
  readonly kinds: Readonly<Record<string, PileKind>>;
  /** The piles whose groups are drawn as stacks. */
  readonly stacked?: readonly string[];
  readonly counters?: Look['counters'];
  readonly afterword?: Look['afterword'];
  readonly set: CardSet | undefined;
  readonly pegs: boolean;
  readonly howToPlay?: readonly string[] | undefined;
}

const USUAL_HEIGHT = 700;

export function lookOf({ piles, set, seats: range, rules: { look = {} } }: Plan): BoardLook {
  const listed = piles.filter(({ isListed }) => isListed);
  const drawn = listed.filter(({ kind }) => kind !== 'box');
  const hasWords = set?.fields !== undefined;
  const hasCaptions = Boolean(look.note ?? look.resources);
  const isForFour = range.min === 4 && range.max === 4 && !look.layout;
  const open = isForFour ? drawn.find(({ name }) => name === look.openHand) : undefined;
  const others = drawn.filter((plan) => plan !== open);
  const hasOpenHands =
    open && others.every(({ per, kind }) => per === 'seat' && ['hand', 'played', 'won'].includes(kind));

  function fit(seats: number, screen: Screen): Layout {
    if (hasOpenHands) return openHandsLayout(others, open, screen);
    const { width, height, piles: shown, stacks = {}, isOver } = screen;
    const isEmpty = ({ names }: PilePlan): boolean => !!shown && !names.some((name) => shown[name]?.length);
    // A spread of plain cards is often begun only at the end of a deal, so until then it gets no place.
    const inUse = drawn.filter((plan) => plan.kind !== 'spread' || hasWords || !isEmpty(plan));
    const isIdle = (plan: PilePlan): boolean =>
      !!isOver && ['hand', 'row', 'played'].includes(plan.kind) && isEmpty(plan);
    return !hasWords && Object.keys(stacks).length === 0 && suitsRoundTable(inUse, seats)
      ? roundLayout(inUse, seats, width / height)
      : matsLayout(
          inUse.filter((plan) => !isIdle(plan)),
          seats,
          screen,
          { hasCaptions, hasWords },
        );
  }

  const own = look.layout;
  return {
    layout: (seats, aspect, shown) =>
      typeof own === 'function'
        ? own(seats, aspect)
        : (own ?? fit(seats, { width: USUAL_HEIGHT * aspect, height: USUAL_HEIGHT, piles: shown })),
    fit: own ? undefined : fit,
    kinds: Object.fromEntries(listed.flatMap(({ names, kind }) => names.map((name) => [name, kind]))),
    stacked: listed.flatMap(({ name, names }) =>
      look.stacks?.[name] || (hasOpenHands && name === open.name) ? [...new Set(names)] : [],
    ),
    counters: look.counters,
    afterword: look.afterword,
    set,
    pegs: look.pegs ?? false,
    howToPlay: look.howToPlay,
  };
}
