import type { CardGame } from '@cards/flow';
import type { GameEntry, OptionField, Plugin } from '@parlour/core';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- any game's vars and options will do */
type AnyCardGame = CardGame<any, any>;

/** What the gallery says of a game, and whatever else its entry should have. */
export type CardListing = Partial<Omit<GameEntry, 'logic'>>;

const inWords = (key: string): string =>
  key.charAt(0).toUpperCase() +
  key.slice(1).replace(/[A-Z]|-(?=.)/g, (letter) => ` ${letter === '-' ? '' : letter.toLowerCase()}`);

function fieldsFor(defaults: object): OptionField[] {
  return Object.entries(defaults).flatMap(([key, value]): OptionField[] => {
    const label = inWords(key);
    if (typeof value === 'boolean') return [{ key, label, kind: 'toggle', default: value }];
    const isCount = typeof value === 'number' && value >= 0;
    return isCount
      ? [
          {
            key,
            label,
            kind: 'number',
            min: Math.min(1, value),
            max: Math.max(10, 10 * value),
            default: value,
          },
        ]
      : [];
  });
}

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

/** An entry with the common board and the search bot, for a game that is loaded when it is opened. */
export function cardEntry(
  logic: () => Promise<AnyCardGame>,
  listing: CardListing & Pick<GameEntry, 'id'>,
): GameEntry {
  return {
    title: inWords(listing.id).replace(/ ./g, (start) => start.toUpperCase()),
    summary: '',
    rules: [listing.summary ?? ''],
    board: () => import('./CardBoard.svelte'),
    bot: async () => (await import('@cards/flow')).searchBot(await logic()),
    ...listing,
    logic,
  };
}

/** A plugin for one game. Its id, seats and options come from the game itself. */
export function cardPlugin(game: AnyCardGame, listing: CardListing = {}): Plugin {
  const { id, seats, defaults, look } = game;
  const usual = Math.min(seats.max, Math.max(seats.min, 4));
  const entry = cardEntry(async () => game, {
    id,
    seats: { ...seats, default: usual },
    options: fieldsFor(defaults),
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
