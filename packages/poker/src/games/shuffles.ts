import { createRandom, type Random } from '@parlour/core';

/** 256 secret bits from which every shuffle of a match follows. No view may hold them. */
export function drawKey(random: Random): string {
  return Array.from({ length: 8 }, () => random.uint32().toString(16).padStart(8, '0')).join('');
}

/** The generator for one hand. It does not depend on the moves, so a seed deals the same hands however they are played. */
export function randomFor(key: string, hand: number): Random {
  return createRandom(`${key}/${hand}`);
}
