import type { BridgeRecord, Par } from '@cards/bridge';

export const SEAT_NAMES = { N: 'North', E: 'East', S: 'South', W: 'West' } as const;
export const SEATS = ['N', 'E', 'S', 'W'] as const;
export const SIGNS: Readonly<Record<string, string>> = { s: '♠', h: '♥', d: '♦', c: '♣' };

export const callText = (call: string): string =>
  call === 'pass' ? 'Pass' : call.replace(/[CDHS]/, (suit) => SIGNS[suit.toLowerCase()]!);
export const rankText = (card: string): string => card[0]!.replace('T', '10');
export const cardText = (card: string): string => SIGNS[card[1]!] + rankText(card);

/** Tricks against the contract: `=`, `+1` or `−2`. */
export function marginText(contract: string, tricks: number): string {
  const over = tricks - 6 - Number(contract[0]);
  return over === 0 ? '=' : over > 0 ? `+${over}` : `−${-over}`;
}

export function resultText({ contract, declarer, tricks, score }: BridgeRecord | Par): string {
  if (!declarer) return contract ? 'passed out' : 'not played';
  const result =
    tricks === null
      ? ', unfinished'
      : ` ${marginText(contract!, tricks)}, ${score! > 0 ? 'NS' : 'EW'} ${Math.abs(score!)}`;
  return `${callText(contract!)} by ${SEAT_NAMES[declarer]}${result}`;
}
