import type { Phrase, Phrases, Seat } from '@parlour/core';

/** One phrase for a viewer who is told the cards, and another for the rest. */
export const seenOrNot =
  (seen: string, unseen: string): Phrase =>
  (event, say) =>
    say(event.cards ? seen : unseen, event);

/** The English of flow's own events and of the common board. */
export const flowPhrases: Phrases = {
  dealt: 'Deal {number}, by {seat}.',
  played: seenOrNot('played.seen', 'played.unseen'),
  'played.seen': '{seat} {seat|play|plays} the {cards}.',
  'played.unseen': '{seat} {seat|put|puts} down {count} {count|card|cards}.',
  drew: seenOrNot('drew.seen', 'drew.unseen'),
  'drew.seen': '{seat} {seat|take|takes} the {cards}.',
  'drew.unseen': '{seat} {seat|draw|draws} a card.',
  answered: '{seat}: {words}.',
  rolled: '{seat} {seat|roll|rolls} {number}.',
  'deal-scored': ({ number, sides }, say) =>
    say('deal-scored.all', {
      number,
      sides: (sides as readonly { seats: Seat[]; points: number }[])
        .map((side) => say('deal-scored.side', side))
        .join('; '),
    }),
  'deal-scored.all': 'Deal {number} is scored. {sides}.',
  'deal-scored.side': '{seats}: {points}',
  'board.waiting': 'Waiting for {seats}…',
  'board.dealer': 'Dealer',
  'board.dealer-mark': 'D',
  'board.sort': 'Sort',
  'board.last-trick': 'Last trick',
  'board.continue': 'Continue',
  'board.confirm': 'Done',
  'board.cancel': 'Cancel',
  'board.choices': 'Your choices',
  'board.number': 'Number',
  'board.scored': 'Deal {number}',
  'board.pegs': '{name}: {count} {count|point|points}',
  'pile.hand': 'Hand of {player}',
  'pile.own-hand': 'Your hand',
  'pile.secret': 'Put aside by {player}',
  'pile.played': 'Played by {player}',
  'pile.spread': 'Laid down by {player}',
  'pile.won': 'Won by {player}',
};
