import type { Experiment, Variant } from './experiment.js';
import { meanOf, shareOf, standsOut, type Estimate } from './ratio.js';
import type { Changes, Fault } from './settings.js';
import type { Tally } from './tally.js';

/** A share of the matches, with its 95% interval. A tie is split. */
export interface Wins {
  readonly wins: number;
  readonly low: number;
  readonly high: number;
}

export interface BotResult extends Wins {
  readonly name: string;
  /** In a game with scores: the average of its seats, and how far that is ahead of the other bots'. */
  readonly score?: Estimate;
  readonly lead?: Estimate;
}

export interface CardResult {
  readonly card: string;
  readonly name: string;
  readonly cost?: number;
  /** How many times in a match. */
  readonly taken: number;
  readonly played: number;
  /** How often a seat that took or played it went on to win. Those who are ahead take more, so it shows no cause. */
  readonly winsWith?: Estimate;
  /** What choosing it once adds to the chance of winning, beside the other cards of its cost that were on offer. */
  readonly edge?: Estimate;
  readonly verdict?: 'strong' | 'weak' | 'noise';
}

export interface Difference extends Estimate {
  /** Such as `seat 0`, `bot 1`, `length` or `ties`. */
  readonly of: string;
  readonly isNoise: boolean;
}

export interface Results {
  /** Those that were finished, and those that a crash or a stall cut short. */
  readonly matches: number;
  readonly failed: number;
  readonly seats: readonly Wins[];
  readonly bots: readonly BotResult[];
  /** Whether the differences among them may be chance alone. */
  readonly areSeatsLevel: boolean;
  readonly areBotsLevel: boolean;
  /** In moves. */
  readonly length: Estimate & { readonly min: number; readonly max: number };
  readonly ties: Estimate;
  readonly noWinner: Estimate;
  /** Of the matches with one winner, those in which it was behind halfway. */
  readonly comebacks?: Estimate;
  /** Those that never had more than one answer, in the first 50 deals. */
  readonly idleQuestions: readonly { readonly prompt: string; readonly asked: number }[];
  readonly cards: readonly CardResult[];
  /** A link is the route of the match on a site that has the game. */
  readonly faults: readonly (Fault & { readonly link?: string })[];
}

export interface Report extends Results {
  readonly game: string;
  readonly seed: string;
  readonly set: Changes;
  /** False while it is under way, or if it was stopped. */
  readonly isComplete: boolean;
  readonly compared?: Results & { readonly changes: Changes; readonly differences: readonly Difference[] };
}

/** A card is accused at this risk of error, for all the cards together. */
const RISK_TO_CARDS = 0.01;

const winsOf = ({ value, low, high }: Estimate): Wins => ({ wins: value, low, high });
const named = ({ ratios }: Tally, kind: string): string[] =>
  [...ratios.keys()].filter((name) => name.startsWith(`${kind} `)).map((name) => name.slice(kind.length + 1));

function cardsOf(tally: Tally, { game: { cards } }: Variant): CardResult[] {
  const { ratios, matches } = tally;
  const tried = named(tally, 'edge');
  const all = new Set([...Object.keys(cards?.fields ?? {}), ...named(tally, 'wins').sort()]);
  return [...all].map((card) => {
    const [wins, edge, cost] = [
      ratios.get(`wins ${card}`),
      ratios.get(`edge ${card}`),
      cards!.fields[card]?.cost,
    ];
    const [taken, played] = ['taken', 'played'].map(
      (use) => (ratios.get(`${use} ${card}`)?.[1] ?? 0) / (matches || 1),
    );
    const verdict = !standsOut(edge, 0, tried.length, RISK_TO_CARDS)
      ? 'noise'
      : edge![1] > 0
        ? 'strong'
        : 'weak';
    return {
      ...{
        card,
        name: cards!.name(card),
        ...(typeof cost === 'number' && { cost }),
        taken: taken!,
        played: played!,
      },
      ...(wins && { winsWith: shareOf(wins) }),
      ...(edge && edge[0] >= 10 && { edge: meanOf(edge), verdict }),
    };
  });
}

function resultsOf(tally: Tally, variant: Variant, { seats }: Experiment): Results {
  const { ratios, matches, failed, faults } = tally;
  const won = 1 - meanOf(ratios.get('no winner')).value;
  // Of two shares that add up, either tells all.
  const areLevel = (kind: string, count: number): boolean =>
    Array.from({ length: count }, (_, at) => ratios.get(`${kind} ${at}`)).every(
      (ratio) => !standsOut(ratio, won / count, count > 2 ? count : 1),
    );
  return {
    matches,
    failed,
    seats: Array.from({ length: seats }, (_, seat) => winsOf(shareOf(ratios.get(`seat ${seat}`)))),
    bots: variant.players.map(({ name }, bot) => ({
      name,
      ...winsOf(shareOf(ratios.get(`bot ${bot}`))),
      ...(ratios.has(`score ${bot}`) && { score: meanOf(ratios.get(`score ${bot}`)) }),
      ...(ratios.has(`lead ${bot}`) && { lead: meanOf(ratios.get(`lead ${bot}`)) }),
    })),
    areSeatsLevel: areLevel('seat', seats),
    areBotsLevel: areLevel('bot', variant.players.length),
    length: {
      ...meanOf(ratios.get('length')),
      min: Math.min(tally.shortest, tally.longest),
      max: tally.longest,
    },
    ties: shareOf(ratios.get('ties')),
    noWinner: shareOf(ratios.get('no winner')),
    ...(ratios.has('comebacks') && { comebacks: shareOf(ratios.get('comebacks')) }),
    idleQuestions: named(tally, 'question').flatMap((prompt) => {
      const [, withChoice, asked] = ratios.get(`question ${prompt}`)!;
      const words = variant.game.phrases?.[prompt];
      return withChoice === 0 ? [{ prompt: typeof words === 'string' ? words : prompt, asked }] : [];
    }),
    cards: cardsOf(tally, variant),
    faults: [...faults],
  };
}

export function reportOf(
  experiment: Experiment,
  [tally, second, changed]: readonly Tally[],
  isComplete: boolean,
): Report {
  const { id, seed, variants, settings } = experiment;
  const report = {
    game: id,
    seed,
    set: settings.set ?? {},
    isComplete,
    ...resultsOf(tally!, variants[0], experiment),
  };
  if (!variants[1]) return report;
  const differences = [...changed!.ratios]
    .filter(([name]) => variants[0].players.length > 1 || !name.startsWith('bot'))
    .map(([name, ratio], _, all) => ({
      of: name,
      ...meanOf(ratio),
      isNoise: !standsOut(ratio, 0, all.length),
    }));
  return {
    ...report,
    compared: { changes: settings.compare!, differences, ...resultsOf(second!, variants[1], experiment) },
  };
}
