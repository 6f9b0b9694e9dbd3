import type { GameEvent, Phrases, Seat } from '@parlour/core';

/** A program knows its users as `Player 1` and so on. In an event they are seats, for the host to name. */
export function printedEvent(line: string): GameEvent {
  const parts = line.split(/\bPlayer (\d+)\b/).map((part, index) => (index % 2 ? Number(part) - 1 : part));
  return { kind: 'printed', parts };
}

export const printedPhrases: Phrases = {
  printed: ({ parts }, say) =>
    (parts as (string | Seat)[])
      .map((part) => (typeof part === 'string' ? part : say('{seat}', { seat: part })))
      .join(''),
};
