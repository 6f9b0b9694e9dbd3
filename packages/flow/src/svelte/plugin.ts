import type { CardGame } from '@cards/flow';
import type { GameEntry, Plugin } from '@parlour/core';
import { inWords } from '@parlour/core/internal';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- any game's vars and options will do */
type AnyCardGame = CardGame<any, any>;

/** What the gallery says of a game, and whatever else its entry should have. */
export type CardListing = Partial<Omit<GameEntry, 'logic'>>;

/** A few cards in a fan, as a listing's `art`: `fanOf('K♥', 'Q♠')`. */
export function fanOf(...faces: string[]): string {
  const cards = faces.map((face, place) => {
    const angle = 18 * (place - (faces.length - 1) / 2);
    const text = `<text x="46" y="27" font-size="10" font-weight="700">${face}</text><text x="60" y="52" font-size="20" text-anchor="middle">${face.slice(-1)}</text>`;
    const paper = '<rect x="44" y="15" width="32" height="46" rx="3" fill="#fffefa" stroke="#0004"/>';
    return `<g transform="rotate(${angle} 60 110)" fill="${/[♥♦]/.test(face) ? '#c8202b' : '#1a1a20'}">${paper}${text}</g>`;
  });
  return cards.join('');
}

/** An entry with the common board, for a game that is loaded when it is opened. */
export function cardEntry(
  logic: () => Promise<AnyCardGame>,
  listing: CardListing & Pick<GameEntry, 'id'>,
): GameEntry {
  return {
    title: inWords(listing.id).replace(/ ./g, (start) => start.toUpperCase()),
    summary: '',
    rules: [listing.summary ?? ''],
    board: () => import('./CardBoard.svelte'),
    ...listing,
    logic,
  };
}

/** A plugin for one game. Its id and seats come from the game itself. */
export function cardPlugin(game: AnyCardGame, listing: CardListing = {}): Plugin {
  const { id, seats, look } = game;
  const usual = Math.min(seats.max, Math.max(seats.min, 4));
  const entry = cardEntry(async () => game, {
    id,
    seats: { ...seats, default: usual },
    ...(look.howToPlay && { rules: look.howToPlay }),
    ...listing,
  });
  const named = { id: entry.id, title: entry.title };
  return {
    ...named,
    games: [entry],
    layouts: [{ ...named, load: async () => look.layout(entry.seats?.default ?? 1, 1.6) }],
    cardSets: look.set ? [{ ...named, load: async () => look.set }] : [],
  };
}
