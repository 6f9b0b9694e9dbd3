import { freeCellRules, klondikeRules, patience, type Patience } from '@cards/patience';

/** Klondike, with any number of passes through the stock. */
export const klondike: Patience = /* @__PURE__ */ patience(klondikeRules);

/** FreeCell. A run moves at once when the free cells and spaces would let it go card by card. */
export const freeCell: Patience = /* @__PURE__ */ patience(freeCellRules);
