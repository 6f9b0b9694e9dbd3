import type { Phrase, Phrases, Seat } from '@parlour/core';

/** One phrase for a viewer who is told the cards, and another for the rest. */
export const seenOrNot =
  (seen: string, unseen: string): Phrase =>
  (event, say) =>
    event.count === 0 ? '' : say(event.cards ? seen : unseen, event);

/** The English of flow's own events and of the common board. */
export const flowPhrases: Phrases = {
  dealt: 'Deal {number}, by {seat}.',
  played(event, say) {
    if (event.target === undefined) return say(event.cards ? 'played.seen' : 'played.unseen', event);
    return say(typeof event.target === 'number' ? 'played.at-seat' : 'played.at-card', event);
  },
  'played.at-seat': '{seat} {seat|play|plays} the {cards} at {target:seat}.',
  'played.at-card': '{seat} {seat|play|plays} the {cards} at the {target:card}.',
  'played.seen': '{seat} {seat|play|plays} the {cards}.',
  'played.unseen': '{seat} {seat|put|puts} down {count} {count|card|cards}.',
  drew: seenOrNot('drew.seen', 'drew.unseen'),
  'drew.seen': '{seat} {seat|take|takes} the {cards}.',
  'drew.unseen': {
    one: '{seat} {seat|draw|draws} a card.',
    other: '{seat} {seat|draw|draws} {count} cards.',
  },
  discarded: seenOrNot('discarded.seen', 'discarded.unseen'),
  'discarded.seen': '{seat} {seat|discard|discards} the {cards}.',
  'discarded.unseen': '{seat} {seat|discard|discards} {count} {count|card|cards}.',
  gained: '{seat} {seat|gain|gains} the {cards}.',
  chose: seenOrNot('chose.seen', 'chose.unseen'),
  'chose.seen': '{seat} {seat|choose|chooses} the {cards}.',
  'chose.unseen': '{seat} {seat|choose|chooses} {count} {count|card|cards}.',
  ordered: '{seat} {seat|put|puts} {count} {count|card|cards} in order.',
  revealed: '{seat} {seat|reveal|reveals} the {cards}.',
  peeked: seenOrNot('peeked.seen', 'peeked.unseen'),
  'peeked.seen': '{seat} {seat|see|sees} the {cards}.',
  'peeked.unseen': '{seat} {seat|look|looks} at {count} {count|card|cards}.',
  reshuffled: '{seat} {seat|shuffle|shuffles} a new deck.',
  refilled: 'The discards are shuffled.',
  'knocked-out': '{seat} {seat|are|is} out.',
  'secret-shown': (event, say) =>
    event.value === undefined ? '' : say('seat' in event ? 'secret-shown.seat' : 'secret-shown.table', event),
  'secret-shown.seat': 'The {name:words} of {seat} is {value:words}.',
  'secret-shown.table': 'The {name:words} is {value:words}.',
  answered: (event, say) => say(event.words === undefined ? 'answered.unseen' : 'answered.seen', event),
  'answered.seen': '{seat}: {words}.',
  'answered.unseen': '{seat} {seat|choose|chooses} in secret.',
  declined: '{seat}: {words}.',
  'answer.pass': 'Pass',
  'answer.player': '{seat}',
  'answer.pile': '{words} of {seat}',
  'answer.no-reaction': 'No reaction',
  'ask.react': 'You may reveal a card in answer',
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
