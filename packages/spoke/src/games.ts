import blackjack from '../games/blackjack.spoke?raw';
import crazyEights from '../games/crazy-eights.spoke?raw';
import fiveCardDraw from '../games/five-card-draw.spoke?raw';
import ninetyNine from '../games/ninety-nine.spoke?raw';
import sevens from '../games/sevens.spoke?raw';
import deal from '../tutorial/1-deal.spoke?raw';
import ask from '../tutorial/2-ask.spoke?raw';
import rules from '../tutorial/3-rules.spoke?raw';
import slip from '../tutorial/4-slip.spoke?raw';
import trumps from '../tutorial/5-trumps.spoke?raw';

/** The source of each game that comes with Spoke, by its id. */
export const sources: Readonly<
  Record<'sevens' | 'blackjack' | 'crazy-eights' | 'five-card-draw' | 'ninety-nine', string>
> = {
  sevens,
  blackjack,
  'crazy-eights': crazyEights,
  'five-card-draw': fiveCardDraw,
  'ninety-nine': ninetyNine,
};

/** The programs of the tutorial, in order, by the names that they have in the Studio. */
export const tutorial: Readonly<Record<string, string>> = {
  'tutorial-1-deal': deal,
  'tutorial-2-ask': ask,
  'tutorial-3-rules': rules,
  'tutorial-4-slip': slip,
  'tutorial-5-trumps': trumps,
};
