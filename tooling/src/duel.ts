import { report } from './bench.js';

/** Plays one deal with the bot in the even seats or in the odd ones, and gives the scores by seat. */
export type PlayDeal = (seed: number, botSide: 0 | 1) => readonly number[];

/** Reports a bot's lead over a rival, on deals that each play from both sides. It must be three standard errors clear. */
export function duel(name: string, deals: number, play: PlayDeal): void {
  const leads = Array.from({ length: deals }, (_, seed) => {
    const leadFrom = (side: 0 | 1): number => {
      const scores = play(seed, side);
      return (
        scores.reduce((lead, score, seat) => lead + (seat % 2 === side ? score : -score), 0) /
        (scores.length / 2)
      );
    };
    return (leadFrom(0) + leadFrom(1)) / 2;
  });
  const mean = leads.reduce((a, b) => a + b) / deals;
  const error = Math.sqrt(leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (deals - 1) / deals);
  report(`${name}, ${deals} deals`, mean, 'points');
  report('  in standard errors', mean / error, '', { atLeast: 3 });
}

/** Wraps a bot, to report the processor time that its moves have taken. */
export function timed<Args extends unknown[], Move>(
  bot: (...args: Args) => Move,
): { bot: typeof bot; report: () => void } {
  const times: number[] = [];
  return {
    bot(...args) {
      const start = process.cpuUsage();
      const move = bot(...args);
      times.push(process.cpuUsage(start).user / 1000);
      return move;
    },
    report: () =>
      report(
        '  99th percentile of the time for a move',
        times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)]!,
        'ms',
        { under: 200 },
      ),
  };
}
