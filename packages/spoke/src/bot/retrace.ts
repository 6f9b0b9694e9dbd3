// A program's state is its variables, and any of them may hold a secret. So the bot is given none. It runs the
// program itself, and steers its own shuffles and the others' answers until it sees what its seat really saw.
import type { Card } from '@cards/deck';
import { createRandom } from '@parlour/core';
import { allows, pickAtRandom } from '../game/asking.js';
import { momentOf, readMoment, tableIn, type Moment } from '../game/memory.js';
import { announced, MOST_NEWS, printed, type News } from '../game/news.js';
import { isSeen, lyingPiles, namesOf, pilesOf, type HeldPile } from '../game/piles.js';
import { itemsOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import { facesOf } from '../program.js';
import { World, type Setting } from './world.js';

/** How many moves each try goes back, in turn: what was hidden in one move may show only in a later one. */
const WIDTHS = [1, 1, 1, 2, 1, 2, 1, 2, 3, 1, 2, 4];
const WIDEST = 4;
const TRIES = 480;
const CORRECTIONS = 8;
/** Milliseconds past its deadline for which a move that has been begun is still tried. */
const GRACE = 1000;
/** After this many moves that it could not quite match, the bot gives the game up as beyond it. */
const MOST_MISSES = 6;
const [WRONG_TURN, WRONG_CARD, WRONG_WORDS] = [1e6, 10, 1];

/** The key of each card in sight that was unseen until now, by pile. */
type Keys = Map<string, readonly (number | undefined)[]>;

interface Attempt {
  readonly world: World;
  /** 0 if all looked as it really did. */
  readonly faults: number;
  /** The face that each unseen card should have had. */
  readonly wanted: Map<number, Card>;
}

/** Runs one move, and gives what the seat sees of it. */
function watch(world: World, real: Moment, go: () => void): { seen: Moment; keys: Keys[] } {
  const { program, seats, seat } = world.setting;
  const faces = facesOf(program);
  const told: { news: News; table?: Keys; named?: (number | undefined)[] }[] = [];
  const note = (latest: (typeof told)[number]): unknown => told.push(latest) > MOST_NEWS && told.shift();
  const shown = new Map<Heap, number>();
  const keyOf = (card: Heap): number | undefined => {
    const key = world.unseen.get(card)?.key;
    if (key !== undefined) shown.set(card, key);
    return key;
  };
  const keysOf = (piles: readonly HeldPile[]): Keys =>
    new Map(
      piles.map(({ name, cards, owner }) => [
        name,
        cards.map((card) => (isSeen(card, owner, seat) ? keyOf(card) : undefined)),
      ]),
    );

  world.onprint = (line) => note({ news: printed(line) });
  world.insides.hooks.set('_news', (args) => {
    const news = announced(args, world.game, seats, faces, world.insides.processor);
    const isTold = (i: number): boolean =>
      !!news.cards?.[i] && (news.cards[i][1] ?? news.to ?? seat) === seat;
    const named = itemsOf(args[2]!).map((card, i) => (isTold(i) ? keyOf(card) : undefined));
    note({ news, named, table: news.scene && keysOf(pilesOf(world.game, seats)) });
  });
  go();

  const { game, askings } = world;
  const piles = pilesOf(game, seats);
  const heard = told.filter(({ news }) => (news.to ?? seat) === seat);
  const last = keysOf(piles);
  heard.forEach(({ named = [] }, i) => last.set(`!${i}`, named));
  // A card that a line names is known, even if it was never in sight.
  const lines = heard.map(({ news }) => news.event.parts ?? '').join();
  for (const card of lines ? world.unseen.keys() : []) {
    if (!shown.has(card) && lines.includes(namesOf(faces, card)[0])) keyOf(card);
  }
  for (const [card, key] of shown) if (world.unseen.get(card)?.key === key) world.unseen.delete(card);
  const stop = {
    game,
    seats,
    faces,
    askings,
    piles: lyingPiles(faces, piles),
    news: heard.map(({ news }) => news),
  };
  return {
    seen: momentOf(stop, seat, real.by, real.pick),
    keys: [...heard.flatMap(({ table }) => table ?? []), last],
  };
}

/** Counts the differences, and notes the faces that would mend them. */
function compare(seen: Moment, keys: readonly Keys[], real: Moment, wanted: Map<number, Card>): number {
  let faults = (seen.asked === real.asked ? 0 : WRONG_TURN) + (seen.told === real.told ? 0 : WRONG_WORDS);
  faults += WRONG_CARD * Math.abs(seen.sights.length - real.sights.length);
  const settled = new Set<number>();
  const want = (key: number, face: Card): unknown => settled.add(key) && wanted.set(key, face);
  for (let at = 0; at < Math.min(seen.sights.length, real.sights.length); at++) {
    const [sight, truth] = [seen.sights[at]!, real.sights[at]!];
    // A card that went to the wrong place, because it was the wrong card.
    const strays: number[] = [];
    const missing: Card[] = [];
    for (const name of new Set([...truth.keys(), ...sight.keys()])) {
      const [cards, right] = [sight.get(name) ?? [], truth.get(name) ?? []];
      const isAligned = cards.length === right.length;
      const left = isAligned ? [] : right.filter((face) => face !== null);
      if (!isAligned) faults += WRONG_CARD;
      cards.forEach((face, place) => {
        const key = keys[at]!.get(name)?.[place];
        if (isAligned && face !== right[place]) faults += WRONG_CARD;
        const isFree = key !== undefined && !settled.has(key);
        const match = face === null ? -1 : left.indexOf(face);
        const mended = isAligned ? right[place] : match >= 0 ? left.splice(match, 1)[0] : undefined;
        if (isFree && mended) want(key, mended);
        else if (isFree && !isAligned) strays.push(key);
      });
      missing.push(...left);
    }
    const lost = strays.filter((key) => !settled.has(key));
    [...new Set(lost)].forEach((key, i) => missing[i] && want(key, missing[i]));
  }
  return faults;
}

/** Plays some moves in a copy of a world. The seed decides all that the seat did not see. */
function attempt(
  setting: Setting,
  from: World | undefined,
  moments: readonly Moment[],
  seed: string,
  forced: ReadonlyMap<number, Card>,
  isRedealt: boolean,
): Attempt {
  const world = new World(setting, seed, from);
  const [answers, deals] = [createRandom(`answers ${seed}`), createRandom(`deals ${seed}`)];
  if (isRedealt) world.redeal(deals);
  world.onshuffle = () => world.force(forced, deals);
  world.onshuffle();
  const wanted = new Map(forced);
  let faults = 0;
  try {
    for (const real of moments) {
      const asking = world.askings.find(({ seat }) => seat === real.by);
      const pick = asking && (real.pick ?? pickAtRandom(asking, answers));
      if (real.by >= 0 && !(pick && asking.offers[pick[0]] && allows(asking.offers[pick[0]]!, pick.slice(1))))
        return { world, faults: Infinity, wanted };
      const { seen, keys } = watch(world, real, () =>
        pick ? world.answer(asking, pick) : world.machine.run(),
      );
      faults += compare(seen, keys, real, wanted);
      if (faults >= WRONG_TURN) break;
    }
  } catch (error) {
    // Cards that have changed under a program may well make it fail.
    if (error instanceof TypeError) throw error;
    faults = Infinity;
  }
  return { world, faults, wanted };
}

/** One seat's game so far, played again in imagination. It depends on that seat's memory alone. */
export class Retracing {
  readonly #lines: string[] = [];
  /** The latest moves, and the world before and after each. */
  readonly #moments: Moment[] = [];
  readonly #worlds: (World | undefined)[] = [undefined];
  #misses = 0;

  constructor(readonly setting: Setting) {}

  /** Whether a memory goes on from what has been retraced. */
  leadsTo(memory: readonly string[]): boolean {
    return this.#lines.every((line, at) => line === memory[at]);
  }

  /** A world that looks to the seat as the real one does, if one is found before the deadline. */
  reach(memory: readonly string[], deadline: number): World | undefined {
    while (this.#lines.length < memory.length && this.#misses <= MOST_MISSES) {
      if (performance.now() > deadline) return undefined;
      const line = memory[this.#lines.length]!;
      this.#lines.push(line);
      this.#moments.push(readMoment(line, tableIn(this.#moments.at(-1)?.sights.at(-1) ?? new Map())));
      const { world, faults } = this.#closest(deadline + GRACE);
      if (faults > 0) this.#misses += faults < WRONG_TURN ? 1 : Infinity;
      this.#worlds.push(world);
      if (this.#moments.length < WIDEST) continue;
      this.#moments.shift();
      this.#worlds.shift();
    }
    return this.#misses <= MOST_MISSES ? this.#worlds.at(-1) : undefined;
  }

  #closest(deadline: number): Attempt {
    let best: Attempt | undefined;
    for (let count = 0; count < TRIES && best?.faults !== 0; count++) {
      const width = Math.min(WIDTHS[count % WIDTHS.length]!, this.#moments.length);
      const [from, moments] = [this.#worlds.at(-width), this.#moments.slice(-width)];
      let forced = new Map<number, Card>();
      for (let correction = 0; correction < CORRECTIONS; correction++) {
        const tried = attempt(
          this.setting,
          from,
          moments,
          `${this.#lines.length} ${count}`,
          forced,
          count > 0,
        );
        if (!best || tried.faults < best.faults) best = tried;
        if (tried.faults === 0 || [...tried.wanted].every(([key, face]) => forced.get(key) === face)) break;
        forced = tried.wanted;
      }
      if (performance.now() > deadline) break;
    }
    return best!;
  }
}
