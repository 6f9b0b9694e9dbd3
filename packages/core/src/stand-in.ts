import type { Choice } from './choice.js';
import type { Game } from './game.js';
import type { Words } from './phrases.js';
import type { SeatSnapshot } from './snapshot.js';

/** What may be done for a person whose time has run out: this move, whatever the bot chooses, or nothing. */
export type StandIn = { readonly kind: 'move'; readonly move: unknown } | { readonly kind: 'bot' | 'wait' };

const STAKES = /\b(chip|credit|coin|money|cash|stake|dollar|euro|pound)s?\b|[$€£]/i;
const BETS = /\b(bet|raise|wager|ante|all.in)\b/i;
/** Answers that put nothing in, the least costly first. */
const FREE_ANSWERS = [
  /^check\b/i,
  /^(stand|stay)\b/i,
  /^(pass|no|sit out)\b/i,
  /^(fold|muck)\b/i,
  /^(next|deal|continue)\b/i,
];

const textOf = (words: Words | undefined): string =>
  typeof words === 'object' ? words.phrase : (words ?? '');
const labelsOf = (choice: Choice): (Words | undefined)[] =>
  choice.kind === 'answer' ? choice.answers.map(({ label }) => label) : [choice.label];

/** A bot plays for an absent person, unless chips are at stake. Then only a move that bets none is made. */
export function standInFor(
  game: Game,
  { view, moves, choices = [], standings }: Pick<SeatSnapshot, 'view' | 'moves' | 'choices' | 'standings'>,
): StandIn {
  if (game.standIn) {
    const move = game.standIn(view, moves);
    return move === undefined ? { kind: 'wait' } : { kind: 'move', move };
  }
  // A game that gives no choices has only its moves to go by.
  const answers =
    choices.length > 0
      ? choices.flatMap((choice) => (choice.kind === 'answer' ? choice.answers : []))
      : moves.map((move) => ({ label: String((move as { kind?: string } | null)?.kind ?? move), move }));
  const labels = [...choices.flatMap(labelsOf), ...answers.map(({ label }) => label)].map(textOf);
  const offersBet = labels.some((label) => BETS.test(label) || /^fold\b/i.test(label));
  if (!offersBet && !STAKES.test(textOf(standings?.unit))) return { kind: 'bot' };

  for (const pattern of FREE_ANSWERS) {
    const free = answers.find(({ label }) => pattern.test(textOf(label)));
    if (free) return { kind: 'move', move: free.move };
  }
  const isOnlyCards = choices.length > 0 && choices.every(({ kind }) => kind === 'cards' || kind === 'pile');
  return { kind: isOnlyCards && !offersBet ? 'bot' : 'wait' };
}
