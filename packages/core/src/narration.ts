import type { Game, GameEvent } from './game.js';
import { createSay, type Phrases, type Say, type Voice } from './phrases.js';
import { peopleAmong } from './seating.js';
import type { MatchSnapshot, Player } from './snapshot.js';

/** The English of the parts that every host of a match shares. */
export const matchPhrases = {
  'player.you': 'you',
  'player.self': 'You',
  'player.numbered': 'Player {number}',
  'player.bots': 'Amber,Basil,Clover,Dune,Ember,Fern,Garnet,Hazel,Indigo,Juniper',
  'player.bot': 'Bot {number}',
  'ending.label': 'Result',
  'ending.over': 'Game over',
  'ending.won': 'You win!',
  'ending.winners': '{names} {count|wins|win}',
  'ending.draw': 'A draw',
  'ending.again': 'Play again',
  'ending.hide': 'See the table',
  'ending.show': 'Result',
  'cover.title': 'Pass to {name}',
  'cover.show': 'Show my cards',
  'scores.title': 'Scores',
  'scores.side': '{names}',
  'scores.round': 'Round',
  'scores.total': 'Total',
  'scores.points': 'Points',
  'scores.target': 'The game ends at {count}.',
  'log.title': 'Log',
  'log.empty': 'Nothing has happened yet.',
  'dialog.close': 'Close',
  'copy.copy': 'Copy',
  'copy.copied': 'Copied',
  'setup.players': 'Players',
  'setup.own': 'Your own',
} as const satisfies Phrases;

/** A name for each seat: its player's own, or else "You", a number or one of the bots' names. */
export function playerNames(players: readonly Player[], say: Say = createSay()): string[] {
  const bots = say('player.bots', {}, matchPhrases).split(',');
  const isAlone = peopleAmong(players).length === 1;
  return players.map(({ kind, name }, seat) => {
    if (name) return name;
    if (kind === 'bot')
      return bots[(seat || bots.length) - 1] ?? say('player.bot', { number: seat }, matchPhrases);
    const key = kind === 'person' && isAlone ? 'player.self' : 'player.numbered';
    return say(key, { number: seat + 1 }, matchPhrases);
  });
}

/** How to speak of a match: with the game's phrases under the host's, its players' names, and "you" for a lone viewer. */
export function voiceOf(
  game: Pick<Game, 'phrases'> & { readonly id?: string },
  { players }: Pick<MatchSnapshot, 'players'>,
  host: Voice = {},
): Voice & { readonly players: readonly string[] } {
  const people = peopleAmong(players);
  return {
    locale: host.locale,
    translate: host.translate,
    context: game.id,
    phrases: { ...game.phrases, ...host.phrases },
    players: playerNames(players, createSay(host)),
    you: people.length === 1 ? people[0] : undefined,
  };
}

/** An event as a sentence. Empty for one whose phrase is empty, which is for the board alone. */
export function narrate(event: GameEvent, say: Say): string {
  return say(event.kind, event);
}
