import type { Card } from '@cards/deck';

const pointsIn = (hand: readonly Card[]): number =>
  hand.reduce((sum, card) => sum + 'JQKA'.indexOf(card[0]!) + 1, 0);

/**
 * A pair that bids by points alone. With 12 it opens its longest suit. Partner counts on 13, raises with three
 * cards or else bids no-trumps, and goes as high as the points say. The opener adds whatever it has over 13.
 */
export function callByPoints(
  hand: readonly Card[],
  calls: readonly string[],
  legal: readonly string[],
): string {
  const points = pointsIn(hand);
  const lengthOf = (strain: string): number => hand.filter((card) => card[1] === strain.toLowerCase()).length;
  const ours = calls.filter((call, at) => (calls.length - at) % 2 === 0 && call !== 'pass');
  function levelFor(total: number, strain: string): number {
    if (total >= 33) return 6;
    if (strain === 'NT') return total >= 25 ? 3 : total >= 23 ? 2 : 1;
    return total >= 25 ? 4 : total >= 23 ? 3 : 2;
  }
  let wanted = 'pass';
  if (ours.length === 0 && points >= 12) {
    const longest = [...'SHDC'].reduce((best, suit) => (lengthOf(suit) > lengthOf(best) ? suit : best));
    wanted = legal.find((call) => call === `1${longest}` || call === `2${longest}`) ?? 'pass';
  } else if (ours.length === 1 && calls.at(-2) === ours[0] && points >= 6) {
    const suit = ours[0]!.slice(1);
    const strain = 'SH'.includes(suit) && lengthOf(suit) >= 3 ? suit : 'NT';
    wanted = levelFor(13 + points, strain) + strain;
  } else if (ours.length === 2 && calls.at(-2) === ours[1]) {
    const strain = ours[1]!.slice(1);
    const shown = [8, 10, 13, 13, 13, 20, 20][Number(ours[1]![0]) - (strain === 'NT' ? 1 : 2)]!;
    wanted = levelFor(shown + points, strain) + strain;
  }
  return legal.includes(wanted) ? wanted : 'pass';
}
