import { createRandom, Match } from '@parlour/core';
import type { CardUse, Game, Random, Seat } from '@parlour/core';
import { findLeak, situationOf } from '@parlour/core/internal';
import type { Experiment, Player, Variant } from './experiment.js';
import type { Fault } from './settings.js';

/** In a trial, this share of the choices among like cards is made by lot. */
const BY_LOT = 0.5;
/** Looking for leaks and listing questions cost more than a match, so only the first deals do. */
const [DEALS_WITH_TWINS, DEALS_WITH_QUESTIONS] = [3, 50];

/** Work that gives way at each move. A bot's promise is yielded, and its move is sent back. */
export type Steps<Result> = Generator<Promise<unknown> | undefined, Result, unknown>;

/** What was seen in one match. */
export interface Observed {
  readonly match: Match | undefined;
  fault: Fault | undefined;
  /** The totals before each move. */
  readonly totals: (readonly number[] | undefined)[];
  readonly uses: (CardUse & { readonly seat: Seat })[];
  /** The prompt of each question, and whether it had more than one answer. */
  readonly questions: [prompt: string, hadChoice: boolean][];
  /** The choices that were made by lot: among which cards, and which came. */
  readonly lots: { readonly seat: Seat; readonly among: readonly string[]; readonly drawn: string }[];
}

class Stall extends Error {}

const costOf = ({ cards }: Game, card: string): unknown => cards!.fields[card]?.cost;

/** A card is set against others only where they are like it: taken from the table, or of one cost. */
export const isComparable = (game: Game, { card, use }: CardUse): boolean =>
  use === 'taken' || costOf(game, card) !== undefined;

function drawLot(
  { game, state }: Match,
  seat: Seat,
  moves: readonly unknown[],
  chosen: CardUse,
  random: Random,
): { among: string[]; drawn: string; move: unknown } | undefined {
  const byCard = new Map<string, unknown[]>();
  for (const move of moves) {
    const [one, more] = game.cards!.usesOf(state, seat, move);
    if (one && !more && one.use === chosen.use && costOf(game, one.card) === costOf(game, chosen.card))
      byCard.set(one.card, [...(byCard.get(one.card) ?? []), move]);
  }
  if (byCard.size < 2) return undefined;
  const among = [...byCard.keys()];
  const drawn = random.pick(among);
  return { among, drawn, move: random.pick(byCard.get(drawn)!) };
}

function* playMoves(
  seen: Observed,
  players: readonly Player[],
  { settings }: Experiment,
  random: Random,
  lots: Random | undefined,
  notesQuestions: boolean,
): Steps<void> {
  const { time, maxMoves = 10_000 } = settings;
  const match = seen.match!;
  const { game } = match;
  while (!match.outcome) {
    const {
      state,
      actors: [seat],
    } = match;
    if (seat === undefined) throw new Stall('the game is not over, yet nobody may move');
    if (match.position >= maxMoves) throw new Stall(`the game did not end in ${maxMoves} moves`);
    const { bot, level } = players[seat]!;
    const situation = situationOf(match, seat, { random, level, time });
    if (situation.moves.length === 0) throw new Stall(`seat ${seat} must move, but has no moves`);
    const prompt = notesQuestions ? situation.choices?.[0]?.prompt : undefined;
    if (prompt)
      seen.questions.push([typeof prompt === 'string' ? prompt : prompt.phrase, situation.moves.length > 1]);
    seen.totals.push(game.standings?.(state)?.totals);

    let move = bot(situation);
    if (move instanceof Promise) move = yield move;
    else yield;
    try {
      const uses = game.cards?.usesOf(state, seat, move) ?? [];
      if (lots && uses.length === 1 && isComparable(game, uses[0]!) && lots.float() < BY_LOT) {
        const lot = drawLot(match, seat, situation.moves, uses[0]!, lots);
        if (lot) seen.lots.push({ seat, ...lot });
        if (lot && lot.drawn !== uses[0]!.card) move = lot.move;
      }
      for (const use of uses) seen.uses.push({ seat, ...use });
      match.play(seat, move);
    } catch (cause) {
      if ((cause as Error).name !== 'IllegalMove') throw cause;
      throw new Error(
        `the bot '${players[seat]!.name}' made a move that was refused: ${(cause as Error).message}`,
        { cause },
      );
    }
  }
}

export const seedOf = ({ seed }: Experiment, deal: number): string => `${seed}-${deal + 1}`;

/** A fault that has no moves to show. */
export function faultAtDeal(
  kind: Fault['kind'],
  message: string,
  { seats }: Experiment,
  { game, options }: Variant,
  seed: string,
): Fault {
  const record = new Match({ ...game, setup: () => null }, { options, seats, seed }).save();
  return { kind, message, seed, count: 1, record };
}

/** Plays a deal once, with the bots moved on by `turn` seats. In a trial, some of their cards are chosen by lot. */
export function* playMatch(
  experiment: Experiment,
  variant: Variant,
  deal: number,
  turn: number,
  isTrial: boolean,
): Steps<Observed> {
  const [{ seats }, { game, options, players }, seed] = [experiment, variant, seedOf(experiment, deal)];
  const seated = Array.from({ length: seats }, (_, seat) => players[(seat + turn) % players.length]!);
  const random = createRandom(turn === 0 ? `bots of ${seed}` : `bots of ${seed} ${turn}`);
  const isFirstLook = turn === 0 && !isTrial;
  let seen: Observed = { match: undefined, fault: undefined, totals: [], uses: [], questions: [], lots: [] };
  try {
    const match = new Match(game, { options, seats, seed });
    seen = { ...seen, match };
    const lots = isTrial ? createRandom(`lots of ${seed} ${turn}`) : undefined;
    yield* playMoves(seen, seated, experiment, random, lots, isFirstLook && deal < DEALS_WITH_QUESTIONS);
    const leak = isFirstLook && deal < DEALS_WITH_TWINS ? findLeak(match, createRandom(seed)) : undefined;
    const record = leak && { ...match.save(), moves: match.turns.slice(0, leak.position) };
    if (leak) seen.fault = { kind: 'leak', message: leak.fault, seed, count: 1, record: record! };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const fault = faultAtDeal(error instanceof Stall ? 'stall' : 'crash', message, experiment, variant, seed);
    seen.fault = seen.match ? { ...fault, record: seen.match.save() } : fault;
  }
  return seen;
}
