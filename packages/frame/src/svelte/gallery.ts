import type { GameEntry, Listing, Plugin, Say } from '@parlour/core';
import { titleOf } from '@parlour/core/internal';

/** What the player has asked the gallery for, and how far down it they were. */
export interface GalleryPlace {
  words: string;
  /** 0 for any number. */
  players: number;
  scroll: number;
}

export interface Group {
  readonly heading: string;
  readonly listings: readonly (GameEntry | Listing)[];
}

/** The last filter stands for this many players or more. */
export const MANY = 6;

export const seatsOf = (listing: GameEntry | Listing): { min: number; max: number } | undefined =>
  'logic' in listing ? (listing.seats ?? { min: 1, max: 1 }) : undefined;

/** The games under their headings, in the order in which those first appear, and then the tools. */
export function groupsOf(plugins: readonly Plugin[], soleHeading?: string): Group[] {
  const groups = new Map<string, Listing[]>();
  const add = (heading: string, listing: Listing): unknown =>
    groups.set(heading, [...(groups.get(heading) ?? []), listing]);
  for (const { title, games = [] } of plugins)
    for (const game of games) add(soleHeading ?? game.group ?? title, game);
  for (const { tools = [] } of plugins) for (const tool of tools) add('gallery.tools', tool);
  return [...groups].map(([heading, listings]) => ({ heading, listings }));
}

/** Without case, accents, spaces or punctuation, so that "free cell" and "hold'em" find their games. */
const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** The groups cut down to what has every word and seats that many. */
export function narrow(groups: readonly Group[], { words, players }: GalleryPlace, say: Say): Group[] {
  const wanted = words.split(/\s+/).map(plain);
  function fits(listing: Listing, heading: string): boolean {
    const seats = seatsOf(listing);
    const seatsThem = seats && seats.max >= players && (seats.min <= players || players === MANY);
    const texts = [titleOf(listing), listing.summary, heading].map((text) => plain(say(text)));
    return (
      Boolean(players === 0 || seatsThem) && wanted.every((word) => texts.some((text) => text.includes(word)))
    );
  }
  return groups
    .map(({ heading, listings }) => ({ heading, listings: listings.filter((one) => fits(one, heading)) }))
    .filter(({ listings }) => listings.length > 0);
}
