import type { Report } from '@parlour/lab';
import { playtestFile } from '@parlour/lab/node';
import { report, section } from '@parlour/tooling/bench';

const play = (game: string, bots: string[], matches: number): Promise<Report> =>
  playtestFile(`${import.meta.dirname}/games.js#${game}`, {
    ...{ bots, matches, time: 200, cardTrials: false },
    set: game === 'guilds' || game === 'lanterns' ? {} : { deals: 1 },
  });

section('Levels at 200 ms a move: the lead in points of one deal, played from both sides');
for (const [game, quick, slow] of [
  ['hearts', 600, 60],
  ['spades', 400, 50],
  ['gin-rummy', 400, 800],
  ['guilds', 200, 80],
] as const) {
  for (const [bots, matches] of [
    [['normal', 'easy'], quick],
    [['hard', 'normal'], slow],
  ] as const) {
    const { value, low } = (await play(game, [...bots], matches)).bots[0]!.lead!;
    report(
      `${game}: ${bots.join(' over ')}, ${matches} matches, ±${(value - low).toFixed(1)}`,
      value,
      'points',
      { atLeast: 0 },
    );
  }
}
const { wins, low, high } = (await play('guilds', ['hard', 'drawThree'], 24)).bots[0]!;
const percent = (share: number): number => Math.round(100 * share);
report(`guilds: hard over “draw three”, ${percent(low)} to ${percent(high)}%`, 100 * wins, '% won', {
  atLeast: 60,
});
report(
  'lanterns: two hard bots, 8 matches',
  (await play('lanterns', ['hard'], 8)).bots[0]!.score!.value,
  'of 25',
  { atLeast: 18 },
);
