import blackjack from '../games/blackjack.spoke?raw';
import crazyEights from '../games/crazy-eights.spoke?raw';
import fiveCardDraw from '../games/five-card-draw.spoke?raw';
import sevens from '../games/sevens.spoke?raw';

/** The source of each game that comes with Spoke, by its id. */
export const sources: Readonly<Record<'sevens' | 'blackjack' | 'crazy-eights' | 'five-card-draw', string>> = {
  sevens,
  blackjack,
  'crazy-eights': crazyEights,
  'five-card-draw': fiveCardDraw,
};
