import { PokerError } from '../hands/cards.js';

export function wholeOption(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new PokerError(
    `The option '${name}' must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}`,
  );
}
