// How the bots read and give hints. They see the states of their own cards, and never the cards.
import { faceOf, type Card } from '@cards/deck';
import type { FlowMove } from '@cards/flow';
import type { Seat } from '@parlour/core';
import { colourOf, heightOf, isNext, lanternCards, MOST_HINTS, MOST_MISTAKES, numberOf } from './cards.js';
import type { Hints, LanternTable } from './cards.js';

type Quality = string | number;

export const has = (card: Card, quality: Quality): boolean =>
  colourOf(card) === quality || numberOf(card) === quality;
const isTouched = ({ colour, number }: Hints): boolean => colour !== '' || number !== 0;
const fits = (card: Card, { colour, number, not }: Hints): boolean =>
  (!colour || has(card, colour)) &&
  (!number || has(card, number)) &&
  !not.some((quality) => has(card, quality));
const copiesIn = (cards: readonly Card[], face: Card): number =>
  cards.filter((card) => faceOf(card) === face).length;
const isNeeded = (table: LanternTable, card: Card): boolean =>
  numberOf(card) > heightOf(table, colourOf(card));
const isLastCopy = (table: LanternTable, card: Card): boolean =>
  isNeeded(table, card) && copiesIn(table.cards('spent'), faceOf(card)) === lanternCards.of(card).count! - 1;
const oldestUntouched = (table: LanternTable, seat: Seat): Card | undefined =>
  table.cards('hand', seat).find((card) => !isTouched(table.stateOf(card)));

/**
 * A hint is about the newest card that it touches for the first time, and says "play this".
 * But a number that touches the oldest card with no hint is about that one, and may also say "keep this".
 */
export function meaningOf(
  table: LanternTable,
  seat: Seat,
  quality: Quality,
): { card: Card; meant: Card[] } | undefined {
  const touched = table.cards('hand', seat).filter((card) => has(card, quality));
  const oldest = oldestUntouched(table, seat);
  const mayKeep = typeof quality === 'number' && touched.includes(oldest!);
  const card = mayKeep ? oldest : touched.findLast((one) => !isTouched(table.stateOf(one)));
  if (card === undefined) return undefined;
  const isMeant = (face: Card): boolean => isNext(table, face) || (mayKeep && isLastCopy(table, face));
  return { card, meant: lanternCards.faces.filter((face) => has(face, quality) && isMeant(face)) };
}

/** An imagined hand is unlikely for each card that is not what a hint meant. */
export const fitsTheHints = (table: LanternTable): number =>
  table.hand.reduce((weight, card) => {
    const { meant } = table.stateOf(card);
    return meant.length === 0 || meant.includes(faceOf(card)) ? weight : weight / 100;
  }, 1);

/** What a card may be, to a holder who sees these others. */
function candidates(table: LanternTable, hints: Hints, seen: readonly Card[]): Card[] {
  const possible = lanternCards.faces.filter(
    (face) => fits(face, hints) && copiesIn(seen, face) < lanternCards.of(face).count!,
  );
  const meant = possible.filter((face) => hints.meant.includes(face));
  const needed = isTouched(hints) ? possible.filter((face) => isNeeded(table, face)) : [];
  return meant.length > 0 ? meant : needed.length > 0 ? needed : possible;
}

const inSightOfAll = (table: LanternTable): Card[] => [...table.cards('sky'), ...table.cards('spent')];
const looksPlayable = (table: LanternTable, hints: Hints): boolean =>
  isTouched(hints) && candidates(table, hints, inSightOfAll(table)).every((face) => isNext(table, face));

/** How much good a hint does: cards that it lets be played, less those that it would mislead about. */
function worthOfHint(table: LanternTable, seat: Seat, quality: Quality): number {
  const meaning = meaningOf(table, seat, quality);
  const known = table.others
    .flatMap((other) => table.cards('hand', other))
    .filter((card) => isTouched(table.stateOf(card)))
    .map(faceOf);
  let worth = 0;
  for (const card of table.cards('hand', seat).toReversed()) {
    const before = table.stateOf(card);
    if (!has(card, quality) || looksPlayable(table, before)) continue;
    const told = typeof quality === 'number' ? { number: quality } : { colour: quality };
    const after = { ...before, ...told, meant: card === meaning?.card ? meaning.meant : before.meant };
    const isSpare = !isNeeded(table, card) || (!isTouched(before) && known.includes(faceOf(card)));
    if (looksPlayable(table, after)) worth += isNext(table, card) && !isSpare ? 10 - numberOf(card) / 2 : -40;
    else if (card === meaning?.card && after.meant.length > 0 && !after.meant.includes(faceOf(card)))
      worth -= 40;
    else if (!isTouched(before)) worth += isSpare ? -5 : 1;
    known.push(faceOf(card));
  }
  return worth;
}

interface Hint {
  readonly move: FlowMove;
  readonly worth: number;
}

function bestHint(table: LanternTable): Hint {
  const hints = table.others.flatMap((seat) =>
    table.cards('hand', seat).flatMap((card): Hint[] => [
      { move: { colour: card }, worth: worthOfHint(table, seat, colourOf(card)) },
      { move: { number: card }, worth: worthOfHint(table, seat, numberOf(card)) },
    ]),
  );
  return hints.reduce((best, hint) => (hint.worth > best.worth ? hint : best), {
    move: 'pass',
    worth: -Infinity,
  });
}

export function advise(table: LanternTable): FlowMove {
  const { seat, hand, vars, others } = table;
  const seen = [...inSightOfAll(table), ...others.flatMap((other) => table.cards('hand', other))];
  const own = hand.map((card, at) => ({
    at,
    hints: table.stateOf(card),
    may: candidates(table, table.stateOf(card), seen),
  }));
  const share = (may: readonly Card[], test: (table: LanternTable, card: Card) => boolean): number =>
    may.filter((face) => test(table, face)).length / may.length;
  const place = ({ at }: { at: number }): string => `hand${seat}@${at}`;

  const hint = vars.hints > 0 ? bestHint(table) : undefined;
  const next = others[0]!;
  const doomed = oldestUntouched(table, next);
  const isBusy = table.cards('hand', next).some((card) => looksPlayable(table, table.stateOf(card)));
  if (hint && doomed && !isBusy && isLastCopy(table, doomed) && vars.turnsLeft === null)
    return hint.worth > 5 && vars.hints > 1 ? hint.move : { number: doomed };

  const likeliest = own.reduce((best, one) =>
    share(one.may, isNext) > share(best.may, isNext) ? one : best,
  );
  const mayGamble = vars.turnsLeft !== null && (vars.mistakes < MOST_MISTAKES - 1 || vars.turnsLeft <= 1);
  if (share(likeliest.may, isNext) === 1) return { play: place(likeliest) };
  if (hint && hint.worth > 5) return hint.move;
  if (mayGamble) return { play: place(likeliest) };
  if (hint && vars.hints === MOST_HINTS) return hint.move;
  const useless =
    own.find(({ may }) => share(may, isNeeded) === 0) ?? own.find(({ hints }) => !isTouched(hints));
  const safest = own.reduce((best, one) =>
    share(one.may, isLastCopy) < share(best.may, isLastCopy) ? one : best,
  );
  return { discard: place(useless ?? safest) };
}
