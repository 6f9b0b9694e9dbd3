export {
  CardError,
  cardFromNumber,
  cardToNumber,
  copyOf,
  faceOf,
  isJoker,
  isRed,
  makeCard,
  rankOf,
  RANKS,
  rankValue,
  suitOf,
  SUITS,
  type Card,
  type Rank,
  type Suit,
} from './card.js';
export {
  cardSet,
  phrasesOfSet,
  type CardArt,
  type CardFields,
  type CardSet,
  type CardSetSpec,
  type DataSet,
  type SetLook,
} from './card-set.js';
export { describeFace, drawFace, iconOf, type DrawnFace, type FaceOptions } from './face.js';
export { cardPhrases } from './phrases.js';
export { createDeck, pinochleDeck, shoe, standardDeck, strippedDeck, type DeckSpec } from './decks.js';
export { cardName, pictureName, rankName, suitName } from './names.js';
export { formatCards, parseCard, parseCards } from './notation.js';
export {
  cardsIn,
  deal,
  draw,
  hands,
  moveCards,
  pile,
  shufflePile,
  sortPile,
  turnCards,
  type Pile,
  type Piles,
  type Visibility,
} from './pile.js';
export { guessPiles } from './guess.js';
export { hiddenCards, viewPile, viewPiles, type PilesView, type PileView } from './pile-view.js';
export { cut, faro, riffle, shuffle } from './shuffle.js';
export { compareCards, sortCards, type SortOptions } from './sort.js';
