import type { Card } from '@cards/deck';
import { add, minus, noBits, type Bits } from './knowledge/bits.js';
import { Memory, type Knowledge } from './knowledge/memory.js';
import type { PileReader } from './pile-reader.js';
import type { Guarded, Viewers } from './state.js';

/** Some cards on their way from one pile to another. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  /** In the order in which they arrive. */
  readonly positions: readonly number[];
  /** They were chosen by their faces, so their positions tell nothing. */
  readonly isByName: boolean;
}

/** What a viewer knows who has been told only what each pile holds, or only how many cards. */
export function firstKnowledge(
  table: PileReader,
  viewer: number,
  detail: 'ofContents' | 'ofCounts',
): Knowledge {
  const hidden = table.lists.map((cards, id) =>
    cards.filter((card) => !(table.viewersOf(id, card) & (1 << viewer))),
  );
  return Memory[detail](table.pack, hidden).knowledge;
}

/** The viewers of a table. Each one's memory is told just what that viewer can see happen. */
export class Witnesses {
  /** All that has been shown on purpose, which `checkGame` tells leaks from. */
  readonly shown: Guarded[] = [];
  readonly #table: PileReader;
  #memories: readonly Memory[];

  constructor(table: PileReader, knowledge: readonly (Knowledge | null)[]) {
    this.#table = table;
    this.#memories = knowledge.map(
      (known, viewer) => new Memory(table.pack, known ?? firstKnowledge(table, viewer, 'ofCounts')),
    );
  }

  get knowledge(): Knowledge[] {
    return this.#memories.map(({ knowledge }) => knowledge);
  }

  show(value: unknown, seenBy: Viewers): void {
    if (seenBy !== 0) this.shown.push({ value, seenBy });
  }

  /** Everybody knows what each pile holds. */
  startAfresh(): void {
    const table = this.#table;
    this.#memories = this.#memories.map(
      (_, viewer) => new Memory(table.pack, firstKnowledge(table, viewer, 'ofContents')),
    );
  }

  /** Call before the cards move. */
  pass({ from, to, positions, isByName }: Passage): void {
    const table = this.#table;
    const source = table.lists[from]!;
    const cards = positions.map((at) => source[at]!);
    const here = table.places[to]!.seenBy;
    const there = cards.map((card) => table.viewersOf(from, card));
    if (there.some((viewers) => here & ~viewers)) this.show(cards, here);
    const isPacket = isByName || positions.every((at, turn) => at === positions[0]! + turn);

    this.#memories.forEach((memory, viewer) => {
      const bit = 1 << viewer;
      const unseen = there.filter((viewers) => !(viewers & bit)).length;
      if (unseen === 0) return void (here & bit || memory.hide(to, memory.countIn(to), cards));
      if (isByName) memory.mix(from);
      const left = positions.map((at) => this.#hiddenBelow(from, at, bit));
      if (unseen === cards.length && isPacket && !(here & bit))
        return memory.carry(from, isByName ? memory.countIn(from) - unseen : left[0]!, unseen, to);

      cards.forEach((card, turn) => {
        if (there[turn]! & bit) return void (here & bit || memory.hide(to, memory.countIn(to), [card]));
        const gone = positions.filter(
          (at, other) => other < turn && at < positions[turn]! && !(there[other]! & bit),
        );
        const position = isByName ? memory.countIn(from) - 1 : left[turn]! - gone.length;
        if (here & bit) memory.see(from, position, card);
        else memory.carry(from, position, 1, to);
      });
    });
  }

  /** These viewers lose track of the order of a pile's top cards, by default of all. */
  mix(id: number, viewers: Viewers, count = Infinity): void {
    this.#each(viewers, (memory) => memory.mix(id, Math.max(0, memory.countIn(id) - count)));
  }

  /** Call before a card is turned where it lies. */
  turn(id: number, at: number, seenBy: Viewers): void {
    const card = this.#table.lists[id]![at]!;
    const before = this.#table.viewersOf(id, card);
    this.show(card, seenBy);
    this.#each(seenBy & ~before, (memory, bit) => memory.see(id, this.#hiddenBelow(id, at, bit), card));
    this.#each(before & ~seenBy, (memory, bit) => memory.hide(id, this.#hiddenBelow(id, at, bit), [card]));
  }

  /** These viewers look at some cards of a pile: where they lie, or picked out by name. */
  look(id: number, positions: readonly number[], viewers: Viewers, isByName: boolean): void {
    const cards = this.#table.lists[id]!;
    const seen = positions.map((at) => cards[at]!);
    this.show(isByName ? seen.toSorted() : seen, viewers);
    this.#each(viewers, (memory, bit) => {
      const hidden = positions.filter((at) => !(this.#table.viewersOf(id, cards[at]!) & bit));
      if (hidden.length === 0) return;
      if (!isByName) {
        for (const at of hidden) {
          memory.see(id, this.#hiddenBelow(id, at, bit), cards[at]!);
          memory.hide(id, this.#hiddenBelow(id, at, bit), [cards[at]!]);
        }
        return;
      }
      const faces = hidden.map((at) => this.#table.pack.plain(cards[at]!)).sort();
      memory.mix(id);
      for (const card of faces) memory.see(id, memory.countIn(id) - 1, card);
      memory.hide(id, memory.countIn(id), faces);
      memory.mix(id);
    });
  }

  /** These viewers learn which cards of a pile are among these faces. */
  sort(id: number, faces: ReadonlySet<Card>, viewers: Viewers): void {
    const table = this.#table;
    const among = this.#placesOf((card) => faces.has(card));
    const others = minus(
      this.#placesOf(() => true),
      among,
    );
    this.#each(viewers, (memory, bit) => {
      const results = table.lists[id]!.filter((card) => !(table.viewersOf(id, card) & bit)).map((card) =>
        faces.has(table.pack.plain(card)),
      );
      for (let start = 0, end = 0; start < results.length; start = end) {
        while (results[end] === results[start]) end++;
        memory.narrow(id, start, end - start, results[start] ? among : others);
      }
    });
  }

  #placesOf(test: (card: Card) => boolean): Bits {
    const { cards } = this.#table.pack;
    const bits = noBits(cards.length);
    cards.forEach((card, place) => test(card) && add(bits, place));
    return bits;
  }

  #each(viewers: Viewers, tell: (memory: Memory, bit: Viewers) => void): void {
    this.#memories.forEach((memory, viewer) => viewers & (1 << viewer) && tell(memory, 1 << viewer));
  }

  #hiddenBelow(id: number, position: number, bit: Viewers): number {
    const table = this.#table;
    if (!table.hasMarks) return position;
    return table.lists[id]!.filter((card, at) => at < position && !(table.viewersOf(id, card) & bit)).length;
  }
}
