import { cardPhrases, phrasesOfSet, type CardSet } from '@cards/deck';
import { flowPhrases } from '@cards/flow';
import type { GameEvent, Phrases, Seat, Standings, Viewer } from '@parlour/core';
import type { Faces } from '../libraries/cards.js';
import { itemsOf } from '../machine/records.js';
import type { Heap, Meter, Value } from '../machine/value.js';
import { faceOfRecord, lying, lyingPiles, pilesOf, seenBy, viewOfPiles } from './piles.js';
import type { Lying, LyingPiles } from './piles.js';
import { standingsOf } from './scores.js';
import { captionsOf, type Captions } from './table.js';

/** Something that a program has printed or announced, as JSON, before it is told to any one viewer. */
export interface News {
  readonly event: GameEvent;
  readonly cards?: readonly Lying[];
  /** The only seat that is told. */
  readonly to?: Seat;
  /** The table, for news that leaves it on show. */
  readonly scene?: { readonly piles: LyingPiles; readonly totals: readonly number[] } & Captions;
}

/** Of one move. The earliest are dropped. */
export const MOST_NEWS = 40;
export const LONGEST_LINE = 500;

/** A program knows its users as `Player 1` and so on. In an event they are seats, for the host to name. */
export function printed(line: string): News {
  const parts = line.slice(0, LONGEST_LINE).split(/\bPlayer (\d+)\b/);
  return {
    event: { kind: 'printed', parts: parts.map((part, index) => (index % 2 ? Number(part) - 1 : part)) },
  };
}

/** What a call of the library's `_news` says. */
export function announced(
  args: readonly Value[],
  game: Heap | undefined,
  seats: number,
  faces: Faces,
  meter: Meter,
): News {
  const [phrase, seat, list, isPrivate, pause] = args as [string | null, Seat, Value, boolean, number];
  if (seat < (isPrivate ? 0 : -1) || seat >= seats)
    throw new Error("news must be of one of the game's users");
  const piles = pilesOf(game, seats);
  meter.spend(piles.reduce((steps, { cards }) => steps + 50 + 30 * cards.length, 3000));
  const ownerOf = (card: Heap): number => piles.find(({ cards }) => cards.includes(card))?.owner ?? -1;
  const cards = itemsOf(list)
    .slice(0, 100)
    .map((card): Lying => (isPrivate ? [faceOfRecord(faces, card)] : lying(faces, card, ownerOf(card))));
  const event = {
    kind: (phrase ?? '').slice(0, LONGEST_LINE),
    ...(seat >= 0 && { seat }),
    count: cards.length,
  };
  if (!pause) return { event, cards, ...(isPrivate && { to: seat }) };
  const standings: Standings = standingsOf(game, seats) ?? { totals: [] };
  const { totals, rounds = [], teams = totals.map((_, one) => [one]) } = standings;
  const sides = teams.map((team, side) => ({ seats: team, points: rounds.at(-1)?.[side] ?? 0 }));
  const { status, notes, dealer } = captionsOf(game, seats);
  const cut = (text: string): string => text.slice(0, LONGEST_LINE);
  return {
    event: {
      ...event,
      pause: Math.min(pause, 10_000),
      ...(phrase === 'deal-scored' && { number: rounds.length, sides }),
    },
    cards,
    scene: { piles: lyingPiles(faces, piles), totals, status: cut(status), notes: notes.map(cut), dealer },
  };
}

export function eventsFor(news: readonly News[], viewer: Viewer): GameEvent[] {
  return news.flatMap(({ event, cards: all = [], to = viewer, scene }) => {
    if (to !== viewer) return [];
    const cards = all.map((card) => seenBy(card, viewer));
    // These phrases have other words for a viewer who is not told the cards.
    const isUntold = cards.length === 0 || (cards.includes(null) && `${event.kind}.unseen` in flowPhrases);
    return {
      ...event,
      ...(!isUntold && { cards }),
      ...(scene && {
        highlight: cards.filter(Boolean),
        scene: { ...scene, piles: viewOfPiles(scene.piles, viewer) },
      }),
    };
  });
}

/** The English of a game's events, for a host of a `GameMachine`. */
export const spokePhrases = (set?: CardSet): Phrases => ({
  ...cardPhrases,
  ...flowPhrases,
  ...(set && phrasesOfSet({ ...set, name: (face) => (set.cards.includes(face) ? set.name(face) : face) })),
  'name.cards': ({ value }, say) => (value === null ? say('card.hidden') : say('name.card', { value })),
  'trick-won': '{seat} {seat|take|takes} the trick with the {cards}.',
  printed: ({ parts }, say) =>
    (parts as (string | Seat)[])
      .map((part) =>
        typeof part !== 'string' ? say('{seat}', { seat: part }) : part.includes(' ') ? say(part) : part,
      )
      .join(''),
});
