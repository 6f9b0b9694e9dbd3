// prettier-ignore
const ONE_FOR_EACH_BOARD = [
  'klondike', 'pyramid', 'war', 'trick', 'holdem', 'video-poker', 'sliding', 'twist', 'blackjack', 'hearts', 'bridge',
  'cribbage', 'guilds',
];

/** The other games are drawn by the same code as one of these. */
export const standsForItsBoard = (id) => ONE_FOR_EACH_BOARD.includes(id);
