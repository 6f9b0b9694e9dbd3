// The report as headings, sentences and tables, which the text and the page both draw.
import type { Estimate } from './ratio.js';
import type { CardResult, Difference, Report, Results, Wins } from './report.js';
import type { Changes } from './settings.js';

export interface Row {
  readonly cells: readonly string[];
  readonly bar?: Estimate | undefined;
  readonly isMarked?: boolean;
}

export interface Section {
  readonly title: string;
  readonly lines: readonly string[];
  readonly link?: string | undefined;
  readonly table?: {
    readonly head: readonly string[];
    readonly rows: readonly Row[];
    readonly fair?: number;
  };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;
const range = ({ low, high }: Pick<Estimate, 'low' | 'high'>, show: (value: number) => string): string =>
  `${show(low)} to ${show(high)}`;
const points = (share: number): string => signed(100 * share);
const withRange = (share: Estimate): string => `${percent(share.value)} (${range(share, percent)})`;
const listed = (changes: Changes): string =>
  Object.entries(changes)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(', ');
const winsRow = (name: string, { wins, low, high }: Wins, ...more: string[]): Row => ({
  cells: [name, percent(wins), range({ low, high }, percent), ...more],
  bar: { value: wins, low, high },
});

function winsOf({ seats, bots, areSeatsLevel, areBotsLevel, noWinner }: Results): Section[] {
  const most = (all: readonly Wins[]): number =>
    all.findIndex(({ wins }) => wins === Math.max(...all.map((one) => one.wins)));
  const fair = (count: number): number => (1 - noWinner.value) / count;
  const head = ['Wins', '95% interval'];
  const bySeat = {
    title: 'Seats',
    lines:
      seats.length === 1
        ? []
        : [
            areSeatsLevel
              ? 'Any difference between the seats is only noise.'
              : `The seats are not level: seat ${most(seats)} wins most.`,
          ],
    table: {
      head: ['Seat', ...head],
      rows: seats.map((wins, seat) => winsRow(`Seat ${seat}`, wins)),
      fair: fair(seats.length),
    },
  };
  if (bots.length === 1) return [bySeat];
  const rows = bots.map((bot) =>
    winsRow(bot.name, bot, ...(bot.lead ? [`${signed(bot.lead.value)} (${range(bot.lead, signed)})`] : [])),
  );
  const lines = [
    areBotsLevel
      ? 'Any difference between the bots’ wins is only noise.'
      : `The bots are not level: ${bots[most(bots)]!.name} wins most.`,
  ];
  return [
    bySeat,
    {
      title: 'Bots',
      lines,
      table: {
        head: ['Bot', ...head, ...(bots[0]!.lead ? ['Lead in points'] : [])],
        rows,
        fair: fair(bots.length),
      },
    },
  ];
}

function matchesOf({
  length,
  ties,
  noWinner,
  comebacks,
  idleQuestions,
  bots: [only, another],
}: Results): Section {
  const lines = [
    `Length: ${length.value.toFixed(1)} moves on average, from ${length.min} to ${length.max}.`,
    !another && only!.score && `Score: ${only!.score.value.toFixed(1)} on average.`,
    `Ties: ${withRange(ties)}.`,
    noWinner.value > 0 && `Nobody won: ${withRange(noWinner)}.`,
    comebacks && `Comebacks, where the winner was behind halfway: ${withRange(comebacks)}.`,
    ...idleQuestions.map(
      ({ prompt, asked }) => `“${prompt}” was asked ${asked} times, and never gave a real choice.`,
    ),
  ];
  return { title: 'Matches', lines: lines.filter((line) => typeof line === 'string') };
}

function cardsOf(cards: readonly CardResult[], title = 'Cards'): Section[] {
  if (cards.length === 0) return [];
  const withVerdict = (verdict: string): string =>
    cards
      .filter((card) => card.verdict === verdict)
      .map(({ name }) => name)
      .join(', ');
  const hasEdges = cards.some(({ edge }) => edge);
  const hasCosts = cards.some(({ cost }) => typeof cost === 'number');
  const [isTaken, isPlayed] = [cards.some(({ taken }) => taken > 0), cards.some(({ played }) => played > 0)];
  const isShown = (_: string, column: number): boolean =>
    [true, hasCosts, isTaken, isPlayed, true, hasEdges, hasEdges][column]!;
  const rows = cards.map(({ name, cost, taken, played, winsWith, edge, verdict }) => ({
    cells: [
      name,
      String(cost ?? ''),
      taken.toFixed(2),
      played.toFixed(2),
      winsWith ? percent(winsWith.value) : '',
      edge ? `${points(edge.value)} (${range(edge, points)})` : '',
      verdict ?? '',
    ].filter(isShown),
    bar: edge,
    isMarked: verdict === 'strong' || verdict === 'weak',
  }));
  const verdicts = [
    withVerdict('strong') && `Stronger than others of their cost: ${withVerdict('strong')}.`,
    withVerdict('weak') && `Weaker than others of their cost: ${withVerdict('weak')}.`,
  ].filter(Boolean);
  const lines = [
    ...(verdicts.length > 0 || !hasEdges ? verdicts : ['No card stands out from the noise.']),
    ...(hasEdges
      ? [
          'Edge is what choosing a card once adds to the chance of winning, in points of 100, beside other cards of its cost.',
        ]
      : []),
  ];
  const head = ['Card', 'Cost', 'Taken', 'Played', 'Wins with it', 'Edge', 'Verdict'].filter(isShown);
  return [{ title, lines, table: { head, rows, fair: 0 } }];
}

function comparisonOf({ compared, bots, cards }: Report): Section[] {
  if (!compared) return [];
  function rowOf(difference: Difference): Row {
    const [kind, place] = difference.of.split(' ');
    const name = {
      seat: `Wins of seat ${place}`,
      bot: `Wins of ${bots[Number(place)]?.name}`,
      length: 'Moves',
      ties: 'Ties',
    }[kind!]!;
    const show = kind === 'length' ? signed : points;
    return {
      cells: [name, show(difference.value), range(difference, show), difference.isNoise ? 'noise' : 'real'],
      isMarked: !difference.isNoise,
    };
  }
  const isSame = compared.differences.every(({ low, high }) => low === 0 && high === 0);
  const lines = isSame
    ? ['Every match went exactly as before. The rules may not read what was changed, or no bot uses it.']
    : [];
  const isChanged = ({ card }: CardResult): boolean =>
    Object.keys(compared.changes).some((name) => name.startsWith(`${card}.`));
  const pairs = [cards, compared.cards].flatMap((all, at) =>
    all.filter(isChanged).map((card) => ({ ...card, name: `${card.name}, ${at ? 'after' : 'before'}` })),
  );
  return [
    {
      title: `With ${listed(compared.changes)}`,
      lines,
      table: { head: ['', 'Change', '95% interval', ''], rows: compared.differences.map(rowOf) },
    },
    ...cardsOf(pairs, 'The changed card').map((section) => ({ ...section, lines: [] })),
  ];
}

/** `site` is the address at which the links open. */
export function sectionsOf(report: Report, site: string): Section[] {
  const { game, matches, failed, seats, bots, seed, set, isComplete, compared } = report;
  const lines = [
    `${matches} ${matches === 1 ? 'match' : 'matches'} of ${seats.length} ${seats.length === 1 ? 'seat' : 'seats'}, played by ${bots.map(({ name }) => name).join(', ')}, with the seed “${seed}”.`,
    ...(Object.keys(set).length > 0 ? [`With ${listed(set)}.`] : []),
    ...(failed > 0 ? [`${failed} more went wrong, and are not counted.`] : []),
    ...(isComplete ? [] : ['The run is not complete.']),
  ];
  const faults = [...report.faults, ...(compared?.faults ?? [])].map((fault) => ({
    title: `A ${fault.kind}${fault.count > 1 ? `, in ${fault.count} matches` : ''}`,
    lines: [fault.message, `Seed ${fault.seed}, after ${fault.record.moves.length} moves.`],
    link: fault.link && site + fault.link,
  }));
  const figures =
    matches === 0
      ? []
      : [...comparisonOf(report), ...winsOf(report), matchesOf(report), ...cardsOf(report.cards)];
  return [{ title: `Playtest of ${game}`, lines }, ...faults, ...figures];
}
