import { distanceTo, type PlacedCard, type PlacedSpace, type Point, type Scene } from '@cards/layout';
import { startsAt, type TableAttempt, type TableMove } from './table-move.js';
import type { Target } from './targets.js';

const DRAG_THRESHOLD = 6;

export interface HandSettings<Move extends TableMove> {
  readonly scene: Scene;
  readonly moves: readonly Move[];
  readonly oneTap: boolean;
  readonly liftable?: (pile: string, index: number) => number;
  readonly arrangeable?: string;
  readonly onarrange?: (change: { pile: string; index: number; to: number }) => void;
  readonly onmove?: (move: Move) => void;
  readonly onattempt?: (attempt: TableAttempt) => void;
}

interface Grip<Move> {
  readonly space: PlacedSpace;
  readonly card: PlacedCard;
  readonly count: number;
  readonly moves: readonly Move[];
}

/** The player's hand over the table: what it has picked up, and what a tap or a drop then means. */
export class PlayerHand<Move extends TableMove> {
  readonly #settings: () => HandSettings<Move>;
  #picked = $state.raw<PlacedCard>();
  #press: { readonly target: Target; readonly at: Point } | undefined;
  /** How far the held cards have been dragged. */
  drag = $state.raw<Point>();

  /** Looked up afresh, so that a change of the table under the hand makes it let go. */
  readonly grip = $derived.by((): Grip<Move> | undefined => {
    const picked = this.#picked;
    const space = picked && this.#settings().scene.spaces.find(({ name }) => name === picked.pile);
    const card = space?.cards.find(({ index, card }) => index === picked!.index && card === picked!.card);
    return space && card && this.#dragGripOn(space, card);
  });

  constructor(settings: () => HandSettings<Move>) {
    this.#settings = settings;
  }

  holds({ pile, index }: PlacedCard): boolean {
    const { grip } = this;
    return grip?.card.pile === pile && index >= grip.card.index && index < grip.card.index + grip.count;
  }

  letGo(): void {
    this.#picked = this.drag = this.#press = undefined;
  }

  /** A tap, a click or Enter. False when it meant nothing. */
  touch({ space, card }: Target): boolean {
    const { grip } = this;
    const { moves, oneTap, onmove } = this.#settings();
    this.letGo();
    if (grip?.space.name === space.name && (!card || card.index === grip.card.index)) {
      // A second tap on the held card takes its first move, which the game lists as the likeliest.
      if (grip.moves[0]) onmove?.(grip.moves[0]);
      return true;
    }
    const listed = grip?.moves.find(({ to }) => to === space.name);
    if (listed) return (onmove?.(listed), true);

    const own = moves.filter((move) => startsAt(move, space.name, card));
    const direct = oneTap && own.length === 1 ? own[0] : own.find(({ to }) => to === undefined);
    if (direct) return (onmove?.(direct), true);
    if (grip && own.length === 0 && grip.space.name !== space.name) return this.#attempt(grip, space);

    const top = card ?? space.cards.at(-1);
    if (top && this.#gripOn(space, top)) this.#picked = top;
    return this.#picked !== undefined;
  }

  press(target: Target, at: Point): void {
    this.#press = { target, at };
  }

  /** True once the press has become a drag. */
  move({ x, y }: Point): boolean {
    if (!this.#press) return false;
    const { target, at } = this.#press;
    const drag = { x: x - at.x, y: y - at.y };
    if (!this.drag) {
      const card = target.card ?? target.space.cards.at(-1);
      if (Math.hypot(drag.x, drag.y) < DRAG_THRESHOLD || !card || !this.#dragGripOn(target.space, card))
        return false;
      this.#picked = card;
    }
    this.drag = drag;
    return true;
  }

  /** Ends a press. True if it was a drag, and so is no tap. */
  release(): boolean {
    const { grip, drag } = this;
    const pressed = this.#press?.target;
    this.#press = undefined;
    if (!drag) return false;
    this.letGo();
    if (!grip) return true;
    const { scene, oneTap, onmove } = this.#settings();
    const { width } = grip.card;
    const travel = Math.hypot(drag.x, drag.y);
    // A finger slips as it taps.
    if (pressed && travel < Math.min(16, width / 3)) return (this.touch(pressed), true);

    const point = { x: grip.card.x + drag.x, y: grip.card.y + drag.y };
    const near = scene.spaces
      .filter((space) => distanceTo(space, point) < 0.6 * width)
      .sort((a, b) => distanceTo(a, point) - distanceTo(b, point));
    const isHome = near[0]?.name === grip.space.name && distanceTo(grip.space, point) === 0;
    if (isHome) {
      const gap = ({ x, y }: PlacedCard): number => Math.hypot(x - point.x, y - point.y);
      return (
        this.arrange(grip.card, grip.space.cards.reduce((a, b) => (gap(b) < gap(a) ? b : a)).index),
        true
      );
    }
    const listed = near.map(({ name }) => grip.moves.find(({ to }) => to === name)).find(Boolean);
    const onlyWay = oneTap && grip.moves.length === 1 ? grip.moves[0] : undefined;
    const move = listed ?? onlyWay;
    if (move) onmove?.(move);
    else if (near[0] && near[0].name !== grip.space.name) this.#attempt(grip, near[0]);
    return true;
  }

  /** Puts a card at another place in its pile, if that pile may be arranged. */
  arrange({ pile, index }: PlacedCard, to: number): boolean {
    const { arrangeable, onarrange } = this.#settings();
    if (pile === arrangeable && to !== index) onarrange?.({ pile, index, to });
    return pile === arrangeable;
  }

  #dragGripOn(space: PlacedSpace, card: PlacedCard): Grip<Move> | undefined {
    const isArrangeable = space.name === this.#settings().arrangeable;
    return this.#gripOn(space, card) ?? (isArrangeable ? { space, card, count: 1, moves: [] } : undefined);
  }

  #gripOn(space: PlacedSpace, card: PlacedCard): Grip<Move> | undefined {
    const { moves, liftable } = this.#settings();
    const own = moves.filter((move) => move.to !== undefined && startsAt(move, space.name, card));
    const count = own[0] ? (own[0].count ?? 1) : (liftable?.(space.name, card.index) ?? 0);
    return count > 0 ? { space, card, count, moves: own } : undefined;
  }

  #attempt({ space, card, count }: Grip<Move>, to: PlacedSpace): boolean {
    const { onattempt } = this.#settings();
    onattempt?.({ from: space.name, index: card.index, count, to: to.name });
    return onattempt !== undefined;
  }
}
