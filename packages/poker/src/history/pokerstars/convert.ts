import { addUp } from '../../dealer/money.js';
import { UNKNOWN } from '../../dealer/state.js';
import { cardsOf, findVariant } from '../../dealer/variants.js';
import { PokerError } from '../../hands/cards.js';
import { formatAction } from '../notation.js';
import type { HandHistory } from '../phh.js';
import type { Section } from '../sections.js';
import { contradiction } from './claims.js';
import { handNumber, readHeader, type Header } from './header.js';
import { readTranscript, tidy, type Seated, type Transcript } from './transcript.js';

/** From the left of the button round to it. Of two players, the big blind is first wherever the button is. */
function inPlayingOrder({ table, seated, happenings }: Transcript): Seated[] {
  if (!table) throw new PokerError('the line that names the table and the button is missing');
  const players = seated.filter(({ isDealtIn }) => isDealtIn).sort((a, b) => a.seat - b.seat);
  const bigBlind = happenings.find(
    (happening) => happening.kind === 'post' && happening.post === 'big blind',
  );
  const first = players.findIndex((player) =>
    players.length === 2 && bigBlind && 'by' in bigBlind
      ? player === bigBlind.by
      : player.seat > table.button,
  );
  return first < 0 ? players : [...players.slice(first), ...players.slice(0, first)];
}

function forcedBetsOf(
  { variant, stakes, isTournament }: Header,
  { happenings }: Transcript,
  players: Seated[],
): Record<string, unknown> {
  const posts = happenings.filter((happening) => happening.kind === 'post');
  const isFixed = variant.startsWith('F');
  const bigBlind =
    posts.find(({ post, isAllIn }) => post === 'big blind' && !isAllIn)?.amount ??
    stakes[isFixed && !isTournament ? 0 : 1];
  const [antes, blinds] = [players.map(() => 0), players.map(() => 0)];
  const posted = new Set<string>();
  let hasDeadBlind = false;
  for (const { by, post, amount } of posts) {
    const player = players.indexOf(by);
    let dead = 0;
    if (post === 'the ante' || post === 'missed blind') dead = amount;
    else if (post === 'straddle') blinds[player] = amount;
    else if (post === 'big blind') blinds[player] = posted.has(post) ? -bigBlind : bigBlind;
    else if (post === 'small & big blinds')
      [blinds[player], dead] = [-bigBlind, Math.max(0, addUp([amount, -bigBlind]))];
    else if (posted.has(post) || posted.has('big blind')) dead = amount;
    else blinds[player] = amount;
    hasDeadBlind ||= dead > 0 && post !== 'the ante';
    antes[player] = addUp([antes[player]!, dead]);
    posted.add(post);
  }
  if (!posted.has('big blind')) {
    // The ante took all that the big blind had, and the others still owe a whole one.
    const small = blinds.findIndex((blind) => blind > 0);
    const due = players.length === 2 ? [0] : small >= 0 ? [small + 1] : [1, 0];
    const player = due.find((at) => players[at] && antes[at]! >= players[at].stack);
    if (player !== undefined) blinds[player] = bigBlind;
  }
  const listed = (amounts: number[]): number[] => (players.length === 2 ? amounts.toReversed() : amounts);
  return {
    ante_trimming_status: !hasDeadBlind && antes.every((ante) => ante > 0),
    antes: listed(antes),
    blinds_or_straddles: listed(blinds),
    ...(isFixed
      ? { small_bet: bigBlind, big_bet: isTournament ? 2 * bigBlind : Math.max(bigBlind, stakes[1]) }
      : { min_bet: bigBlind }),
  };
}

/** A text that was edited may have a card twice. The hand is still played, with the suit least likely to matter. */
function replaceRepeats({ boards, warnings }: Transcript, players: Seated[]): void {
  const board = [...new Set(([] as string[]).concat(...boards))];
  const used = board.concat(...players.map(({ cards }) => cards));
  if (new Set(used).size === used.length) return;
  const seen = new Set(board);
  const onBoard = (card: string): number => board.filter((other) => other[1] === card[1]).length;
  for (const player of players) {
    player.cards = player.cards.map((card) => {
      const spares = seen.has(card)
        ? [...'cdhs'].map((suit) => card[0] + suit).filter((other) => !used.includes(other))
        : [];
      const [spare] = spares.sort((a, b) => onBoard(a) - onBoard(b));
      seen.add(card);
      if (!spare) return card;
      used.push(spare);
      warnings.push(`the text has ${card} twice, so ${player.name} was given ${spare} in its place`);
      return spare;
    });
  }
}

function actionsOf(
  { happenings, boards, warnings }: Transcript,
  players: Seated[],
  holeSize: number,
  checksClaims: boolean,
): string[] {
  const whole = ({ cards }: Seated): string[] =>
    Array.from({ length: Math.max(holeSize, cards.length) }, (_, place) => cards[place] ?? UNKNOWN);
  const actions = players.map((by, player) => formatAction({ kind: 'deal', player, cards: whole(by) }));
  const folded = new Set<Seated>();
  // Players turn their cards over at any time, and once for each run. Each does so once here, at the end.
  const showdown = new Map<Seated, 'show' | 'muck'>();
  for (const happening of happenings) {
    if (happening.kind === 'talk') actions.push(`# ${happening.text}`);
    else if (happening.kind === 'board') actions.push(formatAction(happening));
    else if (happening.kind === 'show') {
      const { by, cards, claim, run } = happening;
      if (cards.length >= holeSize || by.winnings.length > 0) showdown.set(by, 'show');
      const truth =
        checksClaims && claim && boards[run]?.length === 5 && contradiction(claim, cards, boards[run]);
      if (truth)
        warnings.push(`the text says that ${by.name} has ${claim}, but ${cards.join(' ')} make ${truth}`);
    } else if (happening.kind === 'muck') showdown.set(happening.by, showdown.get(happening.by) ?? 'muck');
    else if (happening.kind !== 'post') {
      if (happening.kind === 'fold') folded.add(happening.by);
      const player = players.indexOf(happening.by);
      actions.push(
        formatAction(
          happening.kind === 'raise'
            ? { kind: 'raise', player, to: happening.to }
            : { kind: happening.kind, player },
        ),
      );
    }
  }
  if (players.length - folded.size < 2 || boards.at(-1)!.length < 5) return actions;
  for (const [by, kind] of showdown)
    if (!folded.has(by)) actions.push(formatAction({ kind, player: players.indexOf(by), cards: whole(by) }));
  return actions;
}

/** What the text says came of the hand. */
function resultsOf({ summary }: Transcript, players: Seated[]): Record<string, unknown> {
  if (!summary) return {};
  return {
    winnings: players.map(({ winnings }) => addUp(winnings)),
    finishing_stacks: players.map(({ stack, payments, winnings, cashOut = 0 }) =>
      addUp([stack, ...payments, ...winnings, cashOut]),
    ),
    _rake: summary.rake,
    ...(summary.pots.length > 1 && { _pots: summary.pots }),
    ...(players.some(({ cashOut }) => cashOut) && { _cash_outs: players.map(({ cashOut = 0 }) => cashOut) }),
  };
}

function fieldsOf({ lines, line }: Section): HandHistory['fields'] {
  let header: Header;
  try {
    header = readHeader(tidy(lines[0]!));
  } catch (cause) {
    throw new PokerError(`line ${line}: ${(cause as Error).message}`, { cause });
  }
  const transcript = readTranscript(lines, line);
  const { table, boards, summary, warnings } = transcript;
  const players = inPlayingOrder(transcript);
  replaceRepeats(transcript, players);
  // GGPoker describes a hand as it stood when it was shown, and in other words.
  const checksClaims = header.about.venue === 'PokerStars';
  const actions = actionsOf(transcript, players, cardsOf(findVariant(header.variant)).hole, checksClaims);
  if (!summary) warnings.push('the text stops before its summary, so no rake is taken');
  return {
    variant: header.variant,
    ...forcedBetsOf(header, transcript, players),
    starting_stacks: players.map(({ stack }) => stack),
    actions,
    players: players.map(({ name }) => name),
    seats: players.map(({ seat }) => seat),
    table: table!.name,
    ...(table!.size && { seat_count: table!.size }),
    ...header.about,
    ...resultsOf(transcript, players),
    ...(header.hasCents && { _decimals: 2 }),
    ...(transcript.hero && { _hero: players.indexOf(transcript.hero) + 1 }),
    ...(transcript.added && { _added: transcript.added }),
    ...(header.cap && { _cap: header.cap }),
    ...(boards.length > 1 && { _runs: boards.length }),
    ...(warnings.length > 0 && { _warnings: warnings }),
  };
}

/** The text of a PokerStars or GGPoker hand, in the terms of PHH. `name` serves where it has no number. */
export function readPokerStars(section: Section, name: string): HandHistory {
  name = handNumber(tidy(section.lines[0]!)) ?? name;
  try {
    return { name, fields: fieldsOf(section) };
  } catch (error) {
    if (!(error instanceof PokerError)) throw error;
    // As fields, so that the text is kept and the file stays TOML when it is written.
    return { name, fields: { _error: error.message, _text: section.lines.join('\n').trim() } };
  }
}
