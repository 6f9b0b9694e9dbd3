import { standardDeck, type Card } from '@cards/deck';
import type { FlowMove, FlowView } from '@cards/flow';
import { searchBot, type Bot, type Situation } from '@parlour/core';
import { deadwood, pipsOf } from './deadwood.js';
import { ginRummy, isWorthTaking, pointsWithout, type GinVars } from './gin-rummy.js';
import { meldsIn } from './melds.js';

/** How many more draws a hand expects, which is what makes a pair worth more than its pips. */
const PATIENCE = 5;
/** What giving the opponent a meld costs, in points of deadwood. */
const GIFT = 9;
/** Deadwood that most knocks can't beat, and the size of the stock at which waiting risks a draw. */
const [SAFE, ENDGAME] = [4, 8];

/** The least deadwood once this card is drawn and another thrown. */
function afterDrawing(hand: readonly Card[], card: Card): number {
  const { points, unmatched } = deadwood([...hand, card]);
  return points - Math.max(0, ...unmatched.map(pipsOf));
}

/** Lower is better: the deadwood now, less what the cards that are still to be had would meld. */
function promise(hand: readonly Card[], unseen: readonly Card[], draws: number): number {
  const { points, unmatched } = deadwood(hand);
  const plainGain = (card: Card): number =>
    Math.max(0, ...unmatched.map((one) => pipsOf(one) - pipsOf(card)));
  const gain = unseen.reduce(
    (sum, card) => sum + Math.max(0, points - afterDrawing(hand, card) - plainGain(card)),
    0,
  );
  const loose = unmatched.map(pipsOf).sort((a, b) => a - b);
  // High cards that meld with nothing will be thrown in any case, so only the lowest few count in full.
  const kept = loose.reduce((sum, pips, place) => sum + (place < 3 || draws < 2 ? pips : 4 + pips / 3), 0);
  return kept - (Math.min(PATIENCE, draws) * gain) / unseen.length;
}

/** The chance that the opponent can meld a card, from what they are known to hold and what is unseen. */
function risk(card: Card, theirs: readonly Card[], unseen: readonly Card[]): number {
  const chance = (other: Card): number =>
    other === card || theirs.includes(other) ? 1 : (10 - theirs.length) / unseen.length;
  const near = [...theirs, ...unseen].filter((other) => other[0] === card[0] || other[1] === card[1]);
  const threes = meldsIn([card, ...near]).filter((meld) => meld.length === 3 && meld.includes(card));
  return (
    1 - threes.reduce((safe, meld) => safe * (1 - meld.reduce((all, other) => all * chance(other), 1)), 1)
  );
}

/** A very low hand earns more by gin, or by undercutting the opponent's knock, than by knocking itself. */
function isWorthWaiting(hand: readonly Card[], unseen: readonly Card[], stock: number): boolean {
  const { points } = deadwood(hand);
  const outs = unseen.filter((card) => afterDrawing(hand, card) === 0).length;
  return points > 0 && stock > ENDGAME && points <= SAFE + outs;
}

/** Weighs each discard by the draws that would improve what is left, and by what it might give away. */
function expertMove({
  view,
  seat,
  moves,
  time = Infinity,
}: Situation<FlowMove, FlowView<GinVars, object>>): FlowMove {
  const deadline = performance.now() + time / 2;
  const hand = view.piles[`hand${seat}`] as Card[];
  const discards = view.piles.discard as Card[];
  if (hand.length === 10) {
    const wants = moves.includes('take') && isWorthTaking(hand, discards.at(-1)!);
    return wants ? 'take' : moves.find((move) => move !== 'take')!;
  }

  const byDeadwood = (cards: readonly Card[]): Card[] =>
    cards
      .map((card) => ({ card, left: pointsWithout(hand, card) }))
      .sort((a, b) => a.left - b.left)
      .map(({ card }) => card);
  const theirs = view.known[`hand${1 - seat}`] ?? [];
  const unseen = standardDeck().filter(
    (card) => ![hand, discards, theirs].some((cards) => cards.includes(card)),
  );
  const [knock] = byDeadwood(
    moves.flatMap((move) => (typeof move === 'object' ? Object.values(move) : [])) as Card[],
  );
  if (knock)
    return isWorthWaiting(
      hand.filter((card) => card !== knock),
      unseen,
      view.piles.stock!.length,
    )
      ? knock
      : { knock };

  const draws = (view.piles.stock!.length - 2) / 4;
  let best = { card: moves[0] as Card, cost: Infinity };
  for (const card of byDeadwood(moves as Card[])) {
    const cost =
      promise(
        hand.filter((one) => one !== card),
        unseen,
        draws,
      ) +
      GIFT * risk(card, theirs, unseen);
    if (cost < best.cost) best = { card, cost };
    if (performance.now() > deadline) break;
  }
  return best.card;
}

type GinSituation = Situation<FlowMove, FlowView<GinVars, object>>;

const search = (): Bot<FlowMove, FlowView<GinVars, object>> => searchBot(ginRummy) as never;

/** At `hard` it counts its outs, which does better than the search can in the time. The other levels are the search's. */
export const ginBot: Bot<FlowMove, FlowView<GinVars, object>> = /* @__PURE__ */ Object.assign(
  (situation: GinSituation) =>
    (situation.level ?? 'hard') === 'hard' ? expertMove(situation) : search()(situation),
  { regret: (situation: GinSituation, move: FlowMove) => search().regret!(situation, move) },
);
