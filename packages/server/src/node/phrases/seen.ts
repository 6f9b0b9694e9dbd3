// The phrases that come up when a game is listed and played.
import {
  createRandom,
  createSay,
  Match,
  narrate,
  sampleMove,
  type Game,
  type GameEntry,
  type Plugin,
  type Say,
  type Words,
} from '@parlour/core';
import { inWords, optionFields } from '@parlour/core/internal';

const WORDED =
  /^(because|help|label|lines|message|notes|parts|placeholder|prompt|refused|status|summary|text|unit)$/;
export const NAMES = Array.from({ length: 20 }, (_, seat) => `Player ${seat + 1}`);

/** What the common board and the card table draw a game from, if it has these. */
interface Look {
  layout?(seats: number, aspect: number, piles?: unknown): unknown;
  counters?(state: unknown): unknown;
  readonly set?: CardSet;
}
interface CardSet {
  readonly cards: readonly string[];
  name(face: string): string;
  readonly stats?: Readonly<Record<string, string>>;
  readonly fields?: Readonly<Record<string, { type?: string; text?: string; cost?: number }>>;
}
interface Table {
  readonly piles?: unknown;
  readonly notes?: unknown;
  readonly resources?: readonly (object | null)[];
  readonly marks?: Readonly<Record<string, readonly ({ state?: object } | null)[]>>;
}

/** Says all the words in a choice, a layout or the like. */
function sayAll(value: unknown, say: Say, isWords = false): void {
  if (typeof value === 'string') return void (isWords && say(value));
  if (typeof value !== 'object' || value === null) return;
  if ('phrase' in value) return void say(value as Words);
  for (const [key, inner] of Object.entries(value)) {
    // The refusals of a choice of cards are listed by card.
    if (key === 'refused' && !Array.isArray(inner)) sayAll(Object.values(inner ?? {}), say, true);
    else if (key !== 'move' && key !== 'fields')
      sayAll(inner, say, Array.isArray(value) ? isWords : WORDED.test(key));
  }
}

function wordsOfCards({ cards, name, fields = {}, stats = {} }: CardSet): string[] {
  const printed = Object.values(fields).flatMap(({ type = '', text = '', cost }) => [
    ...[type, text, cost === undefined ? '' : 'cost'],
    ...Array.from(text.matchAll(/[[{]([\w-]+)[\]}]/g), ([, icon]) => icon!),
  ]);
  const numbers = Object.entries(stats).flatMap(([field, icon]) => (icon ? field : [field, inWords(field)]));
  return [...cards.map((card) => name(card.split('#')[0]!)), ...printed, ...numbers];
}

function sayTable(
  { notes, resources = [], marks = {}, ...rest }: Table,
  look: Look | undefined,
  say: Say,
): void {
  if (!Array.isArray(notes)) return;
  const { status, auction, layout, upright } = rest as Record<string, unknown>;
  sayAll({ notes, status, auction, layout, upright }, say);
  for (const owned of resources) sayAll(Object.keys(owned ?? {}), say, true);
  for (const state of Object.values(marks).flatMap((pile) => pile.flatMap((mark) => mark?.state ?? []))) {
    const shown = Object.entries(state).filter(
      ([key, value]) => value && typeof value !== 'object' && key !== 'sideways',
    );
    if (look?.counters) sayAll(look.counters(state), say);
    else sayAll(shown.flat(), say, true);
  }
}

function play(game: Game, setup: { seats?: number; options: object }, most: number, say: Say): void {
  const { look } = game as { look?: Look };
  const random = createRandom('phrases');
  for (let [round, made] = [0, 0]; made < most; round++, made++) {
    const match = new Match(game, { ...setup, seed: `phrases ${round}` });
    for (; !match.outcome && made < most; made++) {
      const seat = random.pick(match.actors);
      const [view, choices] = [match.view(seat) as Table, game.choices?.(match.state, seat)];
      if (match.position % 40 === 0) sayAll(look?.layout?.(match.seats, 1.6, view.piles), say);
      sayTable(view ?? {}, look, say);
      sayAll(choices, say);
      const moves = match.moves(seat);
      match.play(seat, moves.length > 0 ? random.pick(moves) : sampleMove(choices!, random));
      for (const event of game.events?.(match.recent.at(-1)!, seat) ?? []) {
        narrate(event, say);
        sayAll(event.lines, say);
      }
    }
    sayAll([match.outcome, game.standings?.(match.state)], say);
  }
}

/** All the English that a game shows in some matches of random moves. They are the same matches each time. */
export async function phrasesSeenIn(entry: GameEntry, moves = 1000): Promise<string[]> {
  const game = await entry.logic();
  const { look, program } = game as { look?: Look; program?: { cards?: CardSet } };
  const [fields, set] = [optionFields(game), look?.set ?? program?.cards];
  const seen = new Set([
    ...entry.rules,
    ...fields.flatMap(({ label, help = '', list = [] }) => [label, help, ...list.map((item) => item.label)]),
    ...(set ? wordsOfCards(set) : []),
  ]);
  const say = createSay({
    phrases: game.phrases,
    players: NAMES,
    translate: (english) => void seen.add(english),
  });
  const changes = fields.flatMap(({ key, kind, list = [], default: usual }) =>
    (kind === 'toggle' ? [!usual] : kind === 'choice' ? list.map(({ value }) => value) : [])
      .filter((value) => value !== usual)
      .map((value) => ({ [key]: value })),
  );
  const seats = entry.seats?.default;
  try {
    play(game, { seats, options: { ...entry.defaults } }, moves, say);
    for (const change of changes)
      play(game, { seats, options: { ...entry.defaults, ...change } }, moves / 8, say);
  } catch (cause) {
    throw new Error(`'${entry.id}' failed as it was played for its phrases: ${(cause as Error).message}`, {
      cause,
    });
  }
  return [...seen];
}

/** What the gallery and the options show of a plugin. */
export const phrasesListedIn = ({ title, games = [], tools = [], themes = [] }: Plugin): string[] => [
  ...games.map(({ group = title }) => group),
  ...[...games, ...tools].flatMap((listing) => [listing.title, listing.summary]),
  ...themes.map((theme) => theme.title),
];
