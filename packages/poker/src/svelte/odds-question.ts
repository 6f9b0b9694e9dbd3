import { parseCards, type Card } from '@cards/deck';

export const GAMES = {
  holdem: "Hold'em",
  omaha: 'Omaha',
  'omaha-high-low': 'Omaha hi-lo',
  'short-deck': 'Short deck',
} as const;

/** What the odds calculator has been asked, as it was typed. */
export interface OddsQuestion {
  game: keyof typeof GAMES;
  hands: string[];
  board: string;
  dead: string;
}

export const EXAMPLES: Readonly<Record<OddsQuestion['game'], readonly string[]>> = {
  holdem: ['AsKs', 'TT+,AQs+,AKo'],
  omaha: ['AsAhKsKh', '9d8d7c6c'],
  'omaha-high-low': ['As2sKd3d', 'AA**'],
  'short-deck': ['AsKs', 'JhTh'],
};

export const isOmaha = (game: OddsQuestion['game']): boolean => game.startsWith('omaha');

/** The cards of a field; none if it holds a range. */
export function cardsIn(text: string): Card[] {
  try {
    return text.includes(',') ? [] : parseCards(text);
  } catch {
    return [];
  }
}

/** For a link and for storage: the version, the game, the board, the dead cards and each hand. */
export function packQuestion({ game, board, dead, hands }: OddsQuestion): string {
  return ['1', game, board, dead, ...hands].map((field) => field.replaceAll('~', ' ')).join('~');
}

export function unpackQuestion(text = ''): OddsQuestion | undefined {
  const [version, game = '', board = '', dead = '', ...hands] = text.split('~');
  const isSound = version === '1' && Object.hasOwn(GAMES, game) && hands.length >= 2 && hands.length <= 10;
  return isSound ? { game: game as OddsQuestion['game'], board, dead, hands } : undefined;
}
