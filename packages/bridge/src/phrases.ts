import type { Phrases, Words } from '@parlour/core';

export const SYMBOLS: Readonly<Record<string, string>> = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** A call or a contract as players write it: `4♥`, `3NT`, `5♦ doubled`. */
export function wordsOfCall(call: string): Words {
  const [, level, strain, doubles] = /^([1-7])(NT|[CDHS])(X*)$/.exec(call) ?? [];
  if (!level) return call === 'X' ? 'answer.double' : call === 'XX' ? 'answer.redouble' : 'answer.pass';
  const bid =
    strain === 'NT'
      ? { phrase: 'call.notrump', level }
      : { phrase: 'call.suit', level, symbol: SYMBOLS[strain!] };
  return doubles ? { phrase: doubles === 'X' ? 'call.doubled' : 'call.redoubled', bid } : bid;
}

/** The English of Bridge. */
export const bridgePhrases: Phrases = {
  'ask.auction': 'Your call',
  'ask.take-over': 'Your partner is the declarer. Who plays the hand?',
  'ask.hand-over': 'Your partner would like to play the hand',
  'answer.watch': 'My partner',
  'answer.take-over': 'I do',
  'answer.hand-over': 'Let them',
  'answer.keep': 'Play it myself',
  'took-over': '{seat} {seat|play|plays} the hand.',
  'strain.notrump': 'NT',
  'call.suit': '{level}{symbol}',
  'call.notrump': '{level}NT',
  'call.doubled': '{bid} doubled',
  'call.redoubled': '{bid} redoubled',
  'compass.N': 'North',
  'compass.E': 'East',
  'compass.S': 'South',
  'compass.W': 'West',
  'status.final': '{contract} by {seat}',
  'note.seat': '{compass:words}',
  'note.seat-vulnerable': '{compass:words} · vul.',
  'note.side': '{seat:words} · {count} of {need}',
  'note.part-score': '{seat:words} · {points} on',
  'sum.passed-out': 'All four passed: no score',
  'sum.contract-made': '{contract} by {seat} is made, with {tricks} tricks',
  'sum.contract-down': '{contract} by {seat} is down {count}, with {tricks} {tricks|trick|tricks}',
  'sum.trick-score': 'Tricks bid and made',
  'sum.overtricks': 'Overtricks',
  'sum.insult': 'For making it doubled',
  'sum.slam': 'Slam bonus',
  'sum.undertricks': 'Undertricks, to {seats}',
  'sum.game': 'Game bonus',
  'sum.part-score': 'Part-score bonus',
  'sum.game-won': '{seats} won a game',
  'sum.rubber': '{seats} won the rubber',
  'sum.honours': 'Honours held by {seat}',
  'sum.par': 'Par is {contract} by {seat}, with {tricks} tricks: {score} to {seats}',
  'sum.par-pass': 'Par is to pass the deal out',

  meaning: ({ name, shows, forcing }, say) => {
    const all = [...(shows as Words[]), ...(forcing ? [forcing as Words] : [])];
    return all.length > 0
      ? say('meaning.full', { name, shows: all.map((one) => say(one)).join(say('meaning.and')) })
      : say(name as Words);
  },
  'meaning.full': '{name:words}: {shows}',
  'meaning.and': ', ',
  'meaning.opening': 'An opening bid',
  'meaning.strong': 'A very strong hand, and nothing about clubs',
  'meaning.notrump': 'An offer to play in no-trumps',
  'meaning.preempt': 'A pre-empt, to take up room',
  'meaning.weak-two': 'A weak two',
  'meaning.weak': 'Too weak to bid',
  'meaning.transfer': 'A transfer, which asks partner to bid the next suit up',
  'meaning.completes': 'Completes the transfer',
  'meaning.stayman': 'Stayman, which asks for a four-card major',
  'meaning.no-major': 'No four-card major',
  'meaning.answer': 'An answer to partner',
  'meaning.waiting': 'Keeps the bidding open',
  'meaning.natural': 'A natural bid',
  'meaning.new-suit': 'A new suit',
  'meaning.raise': 'A raise',
  'meaning.rebid': 'More of the same suit',
  'meaning.reverse': 'A reverse',
  'meaning.jump-shift': 'A jump in a new suit',
  'meaning.invite': 'An invitation to game',
  'meaning.game': 'A game, to play',
  'meaning.slam': 'A slam, to play',
  'meaning.fit': 'A suit to play in',
  'meaning.compete': 'Competes, with many trumps',
  'meaning.preference': 'Prefers this suit of partner’s',
  'meaning.content': 'Content with this contract',
  'meaning.overcall': 'An overcall',
  'meaning.takeout': 'A takeout double, which asks for partner’s best suit',
  'meaning.penalty': 'A penalty double',
  'meaning.blackwood': 'Blackwood, which asks for aces',
  'meaning.aces': 'An answer to Blackwood',
  'meaning.sign-off': 'Too few aces for a slam',
  'meaning.nothing': 'Nothing more to say',
  'meaning.unknown': 'Not in the bots’ system. They take it as natural',
  'amount.exactly': '{least}',
  'amount.at-least': '{least} or more',
  'amount.at-most': 'at most {most}',
  'amount.between': '{least}–{most}',
  'shows.hcp': '{amount} high-card points',
  'shows.points': '{amount} points',
  'shows.length': '{amount} {suit}',
  'shows.balanced': 'balanced',
  'shows.aces': '{count} {count|ace|aces}',
  'shows.aces-or': '{count} or {other} aces',
  'shows.forcing-round': 'forcing',
  'shows.forcing-game': 'forcing to game',
};
