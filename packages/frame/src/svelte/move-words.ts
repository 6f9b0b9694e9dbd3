import { isOffered, type Choice, type Spot, type Words } from '@parlour/core';
import { sameJson } from '@parlour/core/internal';

const isBlind = (card: string): boolean => /@\d+$/.test(card);

function spotWords(spot: Spot): Words {
  if ('seat' in spot) return { phrase: 'move.seat', seat: spot.seat };
  if (spot.card !== undefined) return { phrase: 'move.cards', cards: spot.card };
  return spot.index === undefined ? spot.pile : { phrase: 'move.place', number: spot.index + 1 };
}

function answerWords(choice: Choice, move: unknown): Words | undefined {
  if (choice.kind === 'answer') return choice.answers.find((answer) => sameJson(answer.move, move))!.label;
  if (choice.kind === 'pile') return choice.label ? undefined : 'move.draw';
  if (choice.kind === 'spots') {
    const [first, target] = choice.ways.find((way) => sameJson(way.move, move))!.spots.map(spotWords);
    return target ? { phrase: 'move.at', words: first, target } : first;
  }
  const answer = choice.name === undefined ? move : (move as Record<string, unknown>)[choice.name];
  if (choice.kind === 'number') return String(answer);
  const cards = [answer].flat() as string[];
  if (cards.length === 0) return 'move.none';
  return cards.some(isBlind) ? { phrase: 'move.any', count: cards.length } : { phrase: 'move.cards', cards };
}

/** A move as the player would give it: the words of its button, and its cards or its number. */
export function moveWords(move: unknown, choices: readonly Choice[] = []): Words {
  const choice = choices.find((one) => isOffered([one], move));
  if (!choice)
    return { phrase: 'move.plain', text: typeof move === 'object' ? Object.values(move!).join(' ') : move };
  const [label, words] = ['label' in choice ? choice.label : undefined, answerWords(choice, move)];
  return label && words ? { phrase: 'move.labelled', label, words } : (label ?? words!);
}
