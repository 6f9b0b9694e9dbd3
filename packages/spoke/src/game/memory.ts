// What a seat has seen, move by move. It is all that the search bot knows of a game.
import type { Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import type { Faces } from '../libraries/cards.js';
import { fieldOf } from '../machine/records.js';
import type { Heap } from '../machine/value.js';
import type { Asking, Pick } from './asking.js';
import { eventsFor, type News } from './news.js';
import { faceOfRecord, seenBy, usersOf, type LyingPiles } from './piles.js';
import { standingsOf } from './scores.js';

/** The faces in sight in each pile. Those that some news names count as a pile `!0`, `!1` and so on. */
export type Sight = Map<string, readonly (Card | null)[]>;

/** One move, or the deal, as one seat saw it. */
export interface Moment {
  /** Who moved; -1 for the deal. */
  readonly by: Seat;
  /** Only of the seat's own moves. */
  readonly pick: Pick | null;
  /** A digest of who is asked next, and of the seat's own question. */
  readonly asked: number;
  /** A digest of the news, the scores and the words on show. */
  readonly told: number;
  /** The table at each news that left it on show, and then as the move left it. */
  readonly sights: readonly Sight[];
}

/** A seat remembers this many moves. In a longer game the bot stops searching. */
export const LONGEST_MEMORY = 1000;

function digest(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 2;
}

export interface Stop {
  readonly game: Heap | undefined;
  readonly seats: number;
  readonly faces: Faces;
  readonly piles: LyingPiles;
  readonly askings: readonly Asking[];
  readonly news: readonly News[];
}

/** What a seat sees at a stop. */
export function momentOf(stop: Stop, seat: Seat, by: Seat, pick: Pick | null): Moment {
  const { game, seats, faces, piles, askings } = stop;
  const sightOf = (all: LyingPiles): Sight =>
    new Map(all.map(([name, cards]) => [name, cards.map((card) => seenBy(card, seat))]));
  const news = stop.news.filter(({ to = seat }) => to === seat);
  const named: LyingPiles = news.flatMap(({ cards = [] }, i) => (cards.length > 0 ? [[`!${i}`, cards]] : []));
  const own = askings.find((asking) => asking.seat === seat);
  const offers = own?.offers.map(({ kind, cards, sets, words, least, most, step }) => {
    const offered = [cards, ...sets].map((some) => some.map((card) => faceOfRecord(faces, card)));
    return [kind, offered, words, least, most, step];
  });
  const words = usersOf(game, seats).map((user) => user && fieldOf(user, 'status'));
  const totals = standingsOf(game, seats)?.totals;
  const events = eventsFor(
    news.map(({ event }) => ({ event })),
    seat,
  );
  return {
    by,
    pick: by === seat ? pick : null,
    asked: digest(JSON.stringify([askings.map((asking) => asking.seat), offers])),
    told: digest(JSON.stringify([events, words, totals, own?.text, game && fieldOf(game, 'status')])),
    sights: [
      ...news.flatMap(({ scene }) => (scene ? sightOf(scene.piles) : [])),
      sightOf([...piles, ...named]),
    ],
  };
}

/** Faces with spaces between them, and `#3` for three cards out of sight. */
function spell(cards: readonly (Card | null)[]): string {
  const words: string[] = [];
  for (let at = 0, from = 0; at < cards.length; from = at) {
    while (cards[at] === null) at++;
    words.push(at > from ? `#${at - from}` : cards[at++]!);
  }
  return words.join(' ');
}

const unspell = (text: string): (Card | null)[] =>
  text
    ? text
        .split(' ')
        .flatMap((word) => (word[0] === '#' ? Array<null>(Number(word.slice(1))).fill(null) : word))
    : [];

/** A moment as a line of text. Each sight gives only the piles that differ from the one before, or null for those gone. */
export function writeMoment({ by, pick, asked, told, sights }: Moment, last: Sight): string {
  const changes = sights.map((sight, i) => {
    const before = sights[i - 1] ?? last;
    return [...new Set([...before.keys(), ...sight.keys()])].flatMap((name) => {
      const [now, then] = [sight, before].map((one) => (one.has(name) ? spell(one.get(name)!) : null));
      return now === then ? [] : [[name, now]];
    });
  });
  return JSON.stringify([by, pick, asked, told, changes]);
}

export function readMoment(line: string, last: Sight): Moment {
  const [by, pick, asked, told, changes] = JSON.parse(line) as [
    Seat,
    Pick | null,
    number,
    number,
    [string, string | null][][],
  ];
  const sights = changes.map((changed) => {
    last = new Map(last);
    for (const [name, text] of changed) {
      if (text === null) last.delete(name);
      else last.set(name, unspell(text));
    }
    return last;
  });
  return { by, pick, asked, told, sights };
}

/** A sight without the cards that news named, which the next moment starts from. */
export const tableIn = (sight: Sight): Sight => new Map([...sight].filter(([name]) => !/^!\d+$/.test(name)));
