import type { Experiment, Variant } from './experiment.js';
import { isComparable, playMatch, seedOf, type Observed, type Steps } from './play-match.js';
import { ratioOf } from './ratio.js';
import type { Played } from './settings.js';
import { addFault, addRatio, emptyTally, type Tally } from './tally.js';

/** What one deal adds to each ratio. */
class Amounts extends Map<string, [x: number, n: number]> {
  add(name: string, x: number, n = 1): void {
    const [sum, weight] = this.get(name) ?? [0, 0];
    this.set(name, [sum + x, weight + n]);
  }
}

const average = (values: readonly number[]): number =>
  values.reduce((sum, one) => sum + one, 0) / values.length;

/** Each seat's side, and how much of the win that side has. */
function resultOf({ match }: Observed): { sides: number[]; won: number[] } {
  const { game, state, seats, outcome } = match!;
  const teams = game.standings?.(state)?.teams;
  const sides = Array.from(
    { length: seats },
    (_, seat) => teams?.findIndex((team) => team.includes(seat)) ?? seat,
  );
  const winning = new Set(outcome!.winners.map((seat) => sides[seat]));
  return { sides, won: sides.map((side) => (winning.has(side) ? 1 / winning.size : 0)) };
}

function noteMatch(amounts: Amounts, seen: Observed, bots: number, turn: number): void {
  const { game, state, position, outcome } = seen.match!;
  const { winners, scores } = outcome!;
  const { sides, won } = resultOf(seen);
  const seats = [...sides.keys()];
  const shares = seats.map((seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  for (const seat of seats) amounts.add(`seat ${seat}`, shares[seat]!);
  for (let bot = 0; bot < bots; bot++) {
    const isOwn = (seat: number): boolean => (seat + turn) % bots === bot;
    amounts.add(
      `bot ${bot}`,
      seats.filter(isOwn).reduce((sum, seat) => sum + shares[seat]!, 0),
    );
    if (!scores) continue;
    const [own, others] = [scores.filter((_, seat) => isOwn(seat)), scores.filter((_, seat) => !isOwn(seat))];
    amounts.add(`score ${bot}`, average(own));
    if (others.length > 0) amounts.add(`lead ${bot}`, average(own) - average(others));
  }
  amounts.add('length', position);
  amounts.add('ties', Number(won.some((share) => share > 0 && share < 1)));
  amounts.add('no winner', Number(winners.length === 0));

  const halfway = seen.totals[position >> 1];
  if (halfway && halfway.length > 1 && won.includes(1)) {
    const best = game.standings!(state)?.best === 'low' ? Math.min(...halfway) : Math.max(...halfway);
    amounts.add('comebacks', Number(halfway[sides[winners[0]!]!] !== best));
  }
  const users = new Set<string>();
  for (const { seat, card, use } of seen.uses) {
    amounts.add(`${use} ${card}`, 1, 0);
    if (users.size < users.add(`${seat} ${card}`).size) amounts.add(`wins ${card}`, won[seat]!);
  }
  for (const [prompt, hadChoice] of seen.questions) amounts.add(`question ${prompt}`, Number(hadChoice));
}

/**
 * A card that was drawn by lot has nothing to do with how well its seat stood. So the results of the seats that drew
 * it, against those that could have and did not, give what the card itself does to winning.
 */
function noteTrial(amounts: Amounts, seen: Observed): void {
  const { sides, won } = resultOf(seen);
  const fair = new Set(sides).size > 1 ? 1 / new Set(sides).size : 0.5;
  for (const { seat, among, drawn } of seen.lots) {
    const chance = 1 / among.length;
    for (const card of among)
      amounts.add(
        `edge ${card}`,
        (Number(card === drawn) - chance) * (won[seat]! - fair),
        chance * (1 - chance),
      );
  }
}

function* playDeal(
  experiment: Experiment,
  variant: Variant,
  deal: number,
  tally: Tally,
  onmatch?: (played: Played) => void,
): Steps<Amounts> {
  const [amounts, { length: bots }] = [new Amounts(), variant.players];
  for (let turn = 0; turn < bots && deal * bots + turn < experiment.matches; turn++) {
    const seen = yield* playMatch(experiment, variant, deal, turn, false);
    const { match, fault } = seen;
    const outcome = fault && fault.kind !== 'leak' ? undefined : match!.outcome;
    onmatch?.({ seed: seedOf(experiment, deal), moves: match?.position ?? 0, outcome, fault });
    if (fault) addFault(tally, fault);
    if (!outcome) tally.failed++;
    if (!outcome) continue;
    tally.matches++;
    tally.shortest = Math.min(tally.shortest, match!.position);
    tally.longest = Math.max(tally.longest, match!.position);
    noteMatch(amounts, seen, bots, turn);

    if (experiment.settings.cardTrials === false || !seen.uses.some((use) => isComparable(variant.game, use)))
      continue;
    const trial = yield* playMatch(experiment, variant, deal, turn, true);
    if (trial.fault) addFault(tally, trial.fault);
    else noteTrial(amounts, trial);
  }
  for (const [name, [x, n]] of amounts) addRatio(tally, name, ratioOf(x, n));
  return amounts;
}

/** Plays some deals. Gives a tally for each variant, and for two, a third of their differences in each deal. */
export function* playDeals(
  experiment: Experiment,
  from: number,
  to: number,
  hooks: { ondeal?(deal: number): void; onmatch?: ((played: Played) => void) | undefined } = {},
): Steps<Tally[]> {
  const [first, second] = experiment.variants;
  const tallies = Array.from({ length: second ? 3 : 1 }, emptyTally);
  for (let deal = from; deal < to; deal++) {
    hooks.ondeal?.(deal);
    const before = yield* playDeal(experiment, first, deal, tallies[0]!, hooks.onmatch);
    const after = second && (yield* playDeal(experiment, second, deal, tallies[1]!));
    for (const [name, [x, n]] of after ?? []) {
      const old = /^(seat|bot|length|ties)\b/.test(name) ? before.get(name) : undefined;
      if (old) addRatio(tallies[2]!, name, ratioOf(x / n - old[0] / old[1], 1));
    }
  }
  return tallies;
}
