import { shuffle, type Card } from '@cards/deck';
import type { Random, Seat } from '@parlour/core';
import { askingsOf, resultOf, type Asking, type Pick } from '../game/asking.js';
import { faceOfRecord } from '../game/piles.js';
import { insidesOf, Machine, playerNames, type Insides } from '../machine/machine.js';
import { itemsOf, slotOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import { facesOf, type Program } from '../program.js';

/** What all the worlds of one search have in common. */
export interface Setting {
  readonly program: Program;
  readonly seats: number;
  readonly version: number;
  /** The seat that is imagining them. */
  readonly seat: Seat;
}

/** A card that has been shuffled, and not seen since. */
interface Unseen {
  /** The same in every run from one world, for as long as the runs go alike. */
  readonly key: number;
  /** Cards of one lot were shuffled together, so any of them could be any other. */
  lot: number;
}

/** An imagined move is given up sooner than a real one. */
const LIMITS = { steps: 2_000_000 };

function swapFaces(a: Heap, b: Heap): void {
  for (const slot of [slotOf(a, 'value'), slotOf(a, 'type')]) [a[slot], b[slot]] = [b[slot]!, a[slot]!];
}

/** A run of the program that the bot has made itself, with shuffles and rolls of its own. */
export class World {
  readonly machine: Machine;
  readonly insides: Insides;
  readonly unseen = new Map<Heap, Unseen>();
  /** Hears each line that is printed. */
  onprint: ((line: string) => void) | undefined;
  onshuffle: (() => void) | undefined;
  #keys = 0;

  /** A copy of `from`, or else the program at its start. */
  constructor(
    readonly setting: Setting,
    seed: string | number,
    from?: World,
  ) {
    const { program, seats, version } = setting;
    const print = (line: string): void => this.onprint?.(line);
    this.machine = new Machine(program, { seed, players: playerNames(seats), limits: LIMITS, print });
    this.insides = insidesOf(this.machine);
    this.insides.hooks
      .set('_version', () => version)
      .set('_shuffled', ([cards]) => this.#mix(itemsOf(cards!)));
    if (!from) return;
    const copies = new Map<Heap, Heap>();
    this.insides.become(from.machine, copies);
    for (const [card, unseen] of from.unseen)
      if (copies.has(card)) this.unseen.set(copies.get(card)!, { ...unseen });
    this.#keys = from.#keys;
  }

  get game(): Heap | undefined {
    return (this.insides.processor.kept.get('_table') as Heap | null) ?? undefined;
  }

  get askings(): Asking[] {
    return askingsOf(this.insides, this.setting.seats);
  }

  answer(asking: Asking, pick: Pick): void {
    this.machine.resume(resultOf(asking, pick));
  }

  /** Deals the faces of the unseen cards afresh. */
  redeal(random: Random): void {
    const lots = new Map<number, Heap[]>();
    for (const [card, { lot }] of this.unseen) if (!lots.get(lot)?.push(card)) lots.set(lot, [card]);
    for (const cards of lots.values())
      for (let last = cards.length - 1; last > 0; last--)
        swapFaces(cards[last]!, cards[random.int(last + 1)]!);
  }

  /** Gives unseen cards the faces that are wanted for their keys, by swaps with others. */
  force(wanted: ReadonlyMap<number, Card>, random: Random): void {
    if (wanted.size === 0) return;
    const faces = facesOf(this.setting.program);
    const isRight = (card: Heap): boolean =>
      wanted.get(this.unseen.get(card)!.key) === faceOfRecord(faces, card);
    const cards = shuffle([...this.unseen.keys()], random);
    for (const [card, { key }] of this.unseen) {
      const face = wanted.get(key);
      if (face === undefined || isRight(card)) continue;
      const other = cards.find((one) => faceOfRecord(faces, one) === face && !isRight(one));
      if (other) swapFaces(card, other);
    }
  }

  #mix(cards: readonly Heap[]): void {
    const lot = this.#keys;
    const joined = new Set(cards.map((card) => this.unseen.get(card)?.lot));
    for (const unseen of this.unseen.values()) if (joined.has(unseen.lot)) unseen.lot = lot;
    for (const card of cards) this.unseen.set(card, { key: this.#keys++, lot });
    this.onshuffle?.();
  }
}
