import type { Game, GameEntry } from '@parlour/core';
import { batchSizeOf, conduct, talliesFor, type Watching } from './conduct.js';
import { experimentOn, type Subject } from './experiment.js';
import { playDeals } from './play-deals.js';
import { reportOf, type Report } from './report.js';
import { runAtOnce, runnerHere, type Runner } from './runner.js';
import type { Played, Settings } from './settings.js';
import { addTally, type Tally } from './tally.js';

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- any game will do */
type AnyGame = Game<any, any, any, any>;

/** Some deals for another thread to play. Its settings name their bots. */
export interface Job {
  readonly game: string;
  readonly settings: Settings;
  readonly from: number;
  readonly to: number;
}

/** Another thread, which passes each job to `playJob`. */
export interface Helper {
  run(job: Job, onlife: (deal: number) => void): Promise<unknown>;
  stop(): void;
}

export interface PlaytestOptions extends Settings, Watching {
  /** Called for each match that is played on this thread, but for trials and comparisons. */
  readonly onmatch?: ((played: Played) => void) | undefined;
  /** Threads to play on. Default: this one. */
  readonly helpers?: readonly Helper[] | undefined;
}

export async function subjectOf(given: AnyGame | GameEntry): Promise<Subject> {
  if (!('logic' in given)) return { game: given };
  const { id, defaults, seats } = given;
  return { id, defaults, game: await given.logic(), bot: await given.bot?.(), seats: seats?.default };
}

export function playtestSubject(subject: Subject, options: PlaytestOptions): Promise<Report> {
  const { signal, onprogress, stallSeconds, onmatch, helpers = [], ...settings } = options;
  const experiment = experimentOn(subject, settings);
  const remote = helpers.map((helper): Runner => ({
    play: (from, to, onlife) =>
      helper.run({ game: experiment.id, settings, from, to }, onlife) as Promise<Tally[]>,
    stop: () => helper.stop(),
  }));
  const runners = remote.length > 0 ? remote : [runnerHere(experiment, true, onmatch)];
  return conduct(experiment, runners, { signal, onprogress, stallSeconds });
}

/** Lets bots play a game or a plugin's entry many times, and reports on its seats, bots and cards. */
export const playtest = async (game: AnyGame | GameEntry, options: PlaytestOptions = {}): Promise<Report> =>
  playtestSubject(await subjectOf(game), options);

/** The same with no pause, for bots that answer at once. Its faults have no links. */
export function playtestSync(
  game: AnyGame,
  { onmatch, ...settings }: Settings & Pick<PlaytestOptions, 'onmatch'> = {},
): Report {
  const experiment = experimentOn({ game }, settings);
  const [tallies, size] = [talliesFor(experiment), batchSizeOf(experiment)];
  for (let from = 0; from < experiment.deals; from += size) {
    const batch = runAtOnce(
      playDeals(experiment, from, Math.min(experiment.deals, from + size), { onmatch }),
    );
    batch.forEach((more, at) => addTally(tallies[at]!, more));
  }
  return reportOf(experiment, tallies, true);
}

/** A thread gets many jobs of one experiment, and its games run faster once they are warm. */
let latest: { key: string; runner: Runner } | undefined;

export async function playJobOn(
  load: () => Promise<Subject>,
  { from, to, ...what }: Job,
  onlife: (deal: number) => void,
): Promise<unknown> {
  const key = JSON.stringify(what);
  if (latest?.key !== key)
    latest = { key, runner: runnerHere(experimentOn(await load(), what.settings), false) };
  return latest.runner.play(from, to, onlife);
}

/** A helper's side: plays a job on this thread. */
export const playJob = (
  game: AnyGame | GameEntry,
  job: Job,
  onlife: (deal: number) => void,
): Promise<unknown> => playJobOn(() => subjectOf(game), job, onlife);
