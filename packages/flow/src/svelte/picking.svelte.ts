import type { Card } from '@cards/deck';
import type { Scene } from '@cards/layout';
import type { TableMove } from '@cards/layout/svelte';
import {
  isOffered,
  moveFor,
  type CardsChoice,
  type Choice,
  type Seat,
  type Spot,
  type Words,
} from '@parlour/core';
import { sameJson } from '@parlour/core/internal';
import { isAt, pileOfSpace, type Lying } from './laid-table.js';
import { isLargeEnough, type InReach } from './reach.js';
import { keyOfSpot, refusalsOf, spotOf, waysOf, type Way } from './ways.js';

export type Touch = TableMove & { readonly act: () => void };

/** A card that can be chosen: on the table if it is in reach there, and else in the tray. */
export interface Offered {
  readonly pile: string;
  readonly card: Card | null;
  readonly places: readonly InReach[];
  /** Its place among those that are picked, from 1, or else 0. */
  readonly turn: number;
  readonly act: () => void;
}

export interface Button {
  readonly words: Words;
  readonly act: () => void;
}

interface Situation {
  readonly choices: readonly Choice[];
  readonly scene: Scene;
  readonly reach: readonly InReach[];
  readonly players: readonly string[];
  /** Whether a card that has just one target still waits for it to be touched. */
  readonly confirmsTargets: boolean;
}

/** What touching the table means under a question's choices, and what has been picked so far. */
export class Picking {
  readonly #now: () => Situation;
  readonly #play: (move: unknown) => boolean;
  #armed = $state<string>();
  /** Places in the cards of `several`. */
  #picked = $state.raw<readonly number[]>([]);
  #pointed = $state.raw<{ spot: Spot; place: InReach | undefined }>();

  readonly #choices = $derived.by(() => this.#now().choices);
  /** Those that need a button, since a tap on one of their cards would mean something else. */
  readonly others = $derived(
    this.#choices
      .filter((choice) => choice.kind === 'cards')
      .filter(
        (choice, index) =>
          (index > 0 && choice.label) ||
          (choice.count && (index > 0 || this.#choices.some(({ kind }) => kind === 'spots'))),
      ),
  );
  /** The choice that the player has taken up by its button. */
  readonly armed = $derived(this.others.find((choice) => keyOf(choice) === this.#armed));
  readonly #active = $derived(
    this.armed
      ? [this.armed]
      : this.#choices.filter((choice) => !this.others.includes(choice as CardsChoice)),
  );
  /** The choice for which several cards are being picked. */
  readonly several = $derived(
    this.#active.find((choice): choice is CardsChoice => choice.kind === 'cards' && !!choice.count),
  );
  readonly selected = $derived(this.#picked.flatMap((at) => this.several?.cards[at] ?? []));
  readonly isComplete = $derived(
    !!this.several && isOffered([this.several], moveFor(this.several, this.selected)),
  );

  readonly #ways = $derived(waysOf(this.#active));
  readonly #begun = $derived(this.#pointed ? this.#waysFrom(this.#pointed.spot) : []);
  /** What has been pointed at, while its target or its use is still to be chosen. */
  readonly pointed = $derived(this.#begun.length > 0 ? this.#pointed : undefined);
  readonly needsTarget = $derived(this.#begun.some(({ spots }) => spots.length > 1));
  /** Each different thing that can be pointed at next. */
  readonly #next = $derived.by(() => {
    const spots = this.pointed
      ? this.#begun.flatMap(({ spots }) => spots.slice(1, 2))
      : this.#ways.map(({ spots }) => spots[0]!);
    return Object.values(Object.fromEntries(spots.map((spot) => [keyOfSpot(spot), spot])));
  });

  readonly #offered = $derived.by((): (Offered & { spot: Spot })[] => {
    const placesOf = (spot: Spot): InReach[] => this.#now().reach.filter((one) => isAt(spot, one));
    const single = this.#next.filter(isCard).map((spot) => ({
      spot,
      pile: spot.pile,
      card: spot.card ?? null,
      places: placesOf(spot),
      turn: 0,
      act: () => this.#point(spot),
    }));
    const { several } = this;
    if (!several || this.pointed) return single;
    const many = several.cards.map((word, at) => {
      const spot = spotOf(several, word);
      const copy = several.cards.slice(0, at).filter((one) => one === word).length;
      const card = ('card' in spot && spot.card) || null;
      return {
        spot,
        pile: several.from,
        card,
        places: placesOf(spot).slice(copy, copy + 1),
        turn: this.#picked.indexOf(at) + 1,
        act: () => this.#toggle(at),
      };
    });
    const isSplit = many.some(({ places }) => places.length === 0);
    return [...single, ...many.map((one) => (isSplit ? { ...one, places: [] } : one))];
  });
  readonly onTable: readonly Offered[] = $derived(this.#offered.filter(({ places }) => places.length > 0));
  readonly inTray: readonly Offered[] = $derived(this.#offered.filter(({ places }) => places.length === 0));
  readonly seats: readonly Seat[] = $derived(
    this.#next.flatMap((spot) => ('seat' in spot ? [spot.seat] : [])),
  );

  readonly touches = $derived.by((): Touch[] => [
    ...this.#offered.flatMap(({ spot, places, act }) =>
      places.flatMap((place) => {
        const start = { from: place.space, index: place.at };
        return this.#next.includes(spot) ? this.#touchesAt(spot, start, place) : [{ ...start, act }];
      }),
    ),
    ...this.#next.filter(isPile).flatMap((spot) =>
      this.#spacesOf(spot.pile)
        .filter(isLargeEnough)
        .flatMap(({ name }) => this.#touchesAt(spot, { from: name })),
    ),
  ]);

  /** For players, for piles that are out of reach, and for the uses of what has been pointed at. */
  readonly buttons = $derived.by((): Button[] => [
    ...this.#begun
      .filter(({ spots }) => spots.length === 1)
      .map(({ label, to, move }) => ({
        words: label ?? (to ? { phrase: 'board.to', label: this.labelOf(to) } : 'board.confirm'),
        act: () => this.play(move),
      })),
    ...this.#next.flatMap((spot): Button[] => {
      const act = (): void => this.#point(spot);
      if ('seat' in spot)
        return [{ words: { phrase: 'board.side', names: [this.#now().players[spot.seat]] }, act }];
      if (!isPile(spot)) return [];
      const ways = this.pointed ? [] : this.#waysFrom(spot);
      const hasButtons = ways.length > 0 && ways.every(({ isDraw, label }) => isDraw && label);
      if (hasButtons || this.#spacesOf(spot.pile).some(isLargeEnough)) return [];
      const label = this.labelOf(spot.pile);
      return [
        {
          words: ways[0]?.isDraw
            ? { phrase: 'board.take-from', label }
            : { phrase: 'board.side', names: [label] },
          act,
        },
      ];
    }),
  ]);

  constructor(now: () => Situation, play: (move: unknown) => boolean) {
    this.#now = now;
    this.#play = play;
  }

  readonly play = (move: unknown): void => {
    if (this.#play(move)) this.arm(undefined);
  };

  /** With nothing, lets go of all that has been picked. */
  arm(choice: CardsChoice | undefined): void {
    [this.#armed, this.#picked, this.#pointed] = [choice && keyOf(choice), [], undefined];
  }

  pointAtSeat(seat: Seat): void {
    this.#point({ seat });
  }

  /** A touch on what is no target lets go, and takes up that card if it can be played. True if it did either. */
  pointAgain(place: InReach | undefined): boolean {
    const { pointed } = this;
    if (!pointed) return false;
    this.#pointed = undefined;
    const spot = place && this.#next.find((one) => isAt(one, place));
    if (spot && keyOfSpot(spot) !== keyOfSpot(pointed.spot)) this.#pointed = { spot, place };
    return true;
  }

  /** What to point at for this move. */
  spotsOf(move: unknown): readonly Spot[] {
    const way = waysOf(this.#choices).find((one) => sameJson(one.move, move));
    const choice = this.#choices.find((one) => isOffered([one], move));
    if (way || choice?.kind !== 'cards') return way?.spots ?? [];
    const words = (
      choice.name === undefined ? move : (move as Record<string, unknown>)[choice.name]
    ) as string[];
    return words.map((word) => spotOf(choice, word));
  }

  refusalOf(card: Lying): Words | undefined {
    return refusalsOf(this.#active).find(({ spot }) => isAt(spot, card))?.because;
  }

  labelOf(pile: string): string {
    return this.#spacesOf(pile)[0]?.label ?? pile;
  }

  #spacesOf(pile: string): Scene['spaces'] {
    return this.#now().scene.spaces.filter(({ name }) => pileOfSpace(name) === pile);
  }

  #waysFrom(spot: Spot): Way[] {
    const key = keyOfSpot(spot);
    return this.#ways.filter(({ spots }) => keyOfSpot(spots[0]!) === key);
  }

  /** Where each way leads to a space of its own, the table offers them all, by a drag or by two taps. */
  #touchesAt(spot: Spot, start: TableMove, place?: InReach): Touch[] {
    const ways = this.pointed ? [] : this.#waysFrom(spot);
    const isDrawn = (to: string | undefined): boolean =>
      this.#now().scene.spaces.some(({ name }) => name === to);
    const isDirect = ways.every(
      ({ to, needsButton }, at) =>
        isDrawn(to) && !needsButton && ways.findIndex((way) => way.to === to) === at,
    );
    if (ways.length === 0 || !isDirect || (ways.length === 1 && isPile(spot)))
      return [{ ...start, act: () => this.#point(spot, place) }];
    return ways.map(({ to, move }) => ({ ...start, to, act: () => this.play(move) }));
  }

  #point(spot: Spot, place?: InReach): void {
    const key = keyOfSpot(spot);
    if (this.pointed)
      return this.play(this.#begun.find(({ spots }) => spots[1] && keyOfSpot(spots[1]) === key)!.move);
    const [way, ...more] = this.#waysFrom(spot);
    const waits =
      more.length > 0 ||
      (way!.needsButton && isCard(spot)) ||
      (way!.spots.length > 1 && this.#now().confirmsTargets);
    if (waits) this.#pointed = { spot, place };
    else this.play(way!.move);
  }

  #toggle(at: number): void {
    const rest = this.#picked.filter((one) => one !== at);
    this.#picked = rest.length < this.#picked.length ? rest : [...rest, at].slice(-this.several!.count!.max);
  }
}

type PileSpot = Extract<Spot, { pile: string }>;
const isCard = (spot: Spot): spot is PileSpot => 'pile' in spot && (spot.card ?? spot.index) !== undefined;
function isPile(spot: Spot): spot is PileSpot & { readonly card?: undefined } {
  return 'pile' in spot && (spot.card ?? spot.index) === undefined;
}
const keyOf = ({ label, from, to }: CardsChoice): string => JSON.stringify([label, from, to]);
