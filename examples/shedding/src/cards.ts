import { cardSet, rankOf, suitOf, type Card } from '@cards/deck';

/** Each season has a shape as well as a colour, for players who can't tell the colours apart. */
const LOOKS: Readonly<Record<string, { colour: string; shape: string }>> = {
  spring: { colour: '#1f8a4c', shape: 'M0-50C45-30 45 30 0 50C-45 30-45-30 0-50z' },
  summer: { colour: '#c77700', shape: 'M0-45a45 45 0 1 0 .1 0z' },
  autumn: { colour: '#b5352a', shape: 'M0-48L50 40H-50z' },
  winter: { colour: '#2563b8', shape: 'M0-52L14-14 52 0 14 14 0 52-14 14-52 0-14-14z' },
};
const SIGNS: Readonly<Record<string, string>> = { skip: 'Ø', turn: '⇄', two: '+2' };

export const SEASONS = Object.keys(LOOKS);
export const WILD = 'wild';

const mark = (season: string, x: number, y: number, scale: number, fill = LOOKS[season]!.colour): string =>
  `<path d="${LOOKS[season]!.shape}" fill="${fill}" transform="translate(${x} ${y}) scale(${scale})"/>`;
const wheel = (y: number, scale: number, fill?: string): string =>
  SEASONS.map((season, place) =>
    mark(
      season,
      125 + (place % 2 ? 45 : -45) * scale,
      y + (place > 1 ? 45 : -45) * scale,
      0.75 * scale,
      fill,
    ),
  ).join('');

function face(card: Card): { svg: string } {
  if (card === WILD) return { svg: `<rect width="250" height="350" fill="#fffefa"/>${wheel(175, 1.4)}` };
  const [sign, season] = [SIGNS[rankOf(card)] ?? rankOf(card), suitOf(card)];
  return {
    svg: `<rect width="250" height="350" fill="#fffefa"/><rect x="8" y="8" width="234" height="334" rx="14" fill="${LOOKS[season]!.colour}"/>
      <text x="56" y="92" font-size="${sign.length > 1 ? 62 : 88}" font-weight="700" text-anchor="middle" fill="#fff">${sign}</text>
      ${mark(season, 56, 140, 0.55, '#fff')}${mark(season, 150, 245, 1.45, '#fff')}`,
  };
}

const RANKS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'skip', 'turn', 'two'];

export const seasonCards = cardSet({
  cards: [...SEASONS.flatMap((season) => RANKS.map((rank) => `${rank}:${season}`)), WILD, WILD, WILD, WILD],
  name: (card) =>
    card === WILD ? 'wild card' : `${suitOf(card)} ${rankOf(card) === 'two' ? 'draw two' : rankOf(card)}`,
  face,
  back: {
    svg: `<rect width="250" height="350" fill="#fffefa"/><rect x="8" y="8" width="234" height="334" rx="14" fill="#3b2a55"/>${wheel(175, 0.9, '#fff8')}`,
  },
});
