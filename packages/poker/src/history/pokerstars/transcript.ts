// Reads what the text of a PokerStars hand says. It judges nothing: that is left to the dealer.
import type { Card } from '@cards/deck';
import { addUp } from '../../dealer/money.js';
import { PokerError, readCards } from '../../hands/cards.js';

export interface Seated {
  readonly seat: number;
  readonly name: string;
  readonly stack: number;
  /** A player who sits out is dealt in only in a tournament, where the text has them post or fold. */
  isDealtIn: boolean;
  cards: readonly Card[];
  /** What they put in, as negative amounts, and what came back uncalled. */
  readonly payments: number[];
  readonly winnings: number[];
  cashOut?: number;
  /** At GGPoker, what one who cashed out and then won gives back. */
  cashOutRisk?: number;
}

export type Post =
  'small blind' | 'big blind' | 'small & big blinds' | 'missed blind' | 'the ante' | 'straddle';

export type Happening =
  | {
      readonly kind: 'post';
      readonly by: Seated;
      readonly post: Post;
      readonly amount: number;
      readonly isAllIn: boolean;
    }
  | { readonly kind: 'fold' | 'call' | 'muck'; readonly by: Seated }
  | { readonly kind: 'raise'; readonly by: Seated; readonly to: number }
  | {
      readonly kind: 'show';
      readonly by: Seated;
      readonly cards: readonly Card[];
      readonly run: number;
      readonly claim?: string;
    }
  | { readonly kind: 'board'; readonly cards: readonly Card[] }
  | { readonly kind: 'talk'; readonly text: string };

export interface Transcript {
  table?: { readonly name: string; readonly size?: number; readonly button: number };
  readonly seated: Seated[];
  readonly happenings: Happening[];
  /** Each run of the board. */
  readonly boards: Card[][];
  /** What the house put into the pot. */
  added?: number;
  /** The player whose history it is, who is dealt the most cards in sight. */
  hero?: Seated;
  summary?: { readonly rake: number; readonly pots: readonly number[] };
  readonly warnings: string[];
}

const RUNS = ['first', 'second', 'third'];
const TABLE = /^Table '(.*)'(?: (\d+)-max)?.* Seat #(\d+) is the button/i;
const SEAT = /^Seat (\d+): (.+) \((\S+) in chips(?:, [^)]*)?\)(.*)$/i;
const MARK = /^\*\*\* (?:(first|second|third) )?(hole cards|flop|turn|river|show ?down|summary) \*\*\*(.*)$/i;
const POST =
  /^(?:posts |(?=straddle))(small blind|big blind|small & big blinds|missed blind|the ante|straddle) (\S+)/i;
const CASH_OUT = /^(?:Chooses to EV Cashout|(Receives Cashout|Pays Cashout Risk) \((\S+)\))$/i;
const BET = /^(calls|bets|raises \S+ to) (\S+)(?: and (?:is all.in|has reached the \S+ cap))?$/i;
const SHOW = /^shows \[([^\]]*)\](?: \((.*)\))?$/i;
const TABLE_TALK =
  /(?:^|:? )(?:sits out|is sitting out|has timed out.*|is (?:dis)?connected|has returned|(?:joins|leaves) the table.*|will be allowed to play after the button|was removed from the table.*|doesn't show hand|finished the tournament.*|wins (?:the |an? |\W?\d).*|re-buys and receives.*|takes the add-on.*|split the \S+ bounty.*)$/i;
const SUMMING_UP =
  /^(?:(?:first |second |third )?Board \[|Hand was run|No low hand qualified|Betting is capped|\*+ ?# ?\d+ ?\*+$)/i;

export function readAmount(text: string): number {
  const digits = /^[^\d\s.,-]{0,3}(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?[^\d.,]?$/.exec(text);
  if (!digits) throw new PokerError(`'${text}' is not an amount such as $1,200.50`);
  return Number(digits[1]!.replaceAll(',', '') + (digits[2] ?? ''));
}

export const isAllIn = ({ stack, payments }: Seated): boolean => addUp([stack, ...payments]) <= 0;

class Reader {
  readonly transcript: Transcript = { seated: [], happenings: [], boards: [[]], warnings: [] };
  #part: 'seats' | 'play' | 'summary' = 'seats';
  #run = 0;
  /** What each player has in front of them in this round. */
  readonly #bets = new Map<Seated, number>();
  #bigBlind = 0;
  /** The bets that nobody matched, and that no line has given back. */
  readonly #unreturned: [Seated, number][] = [];

  /** Whether the line was understood. */
  read(line: string): boolean {
    const mark = MARK.exec(line);
    if (mark) return this.#mark(mark);
    if (this.#part === 'summary') return this.#summary(line);
    if (this.#part === 'seats' && this.#seating(line)) return true;
    const by = this.#named(line);
    const rest = by && line.slice(by.name.length);
    if (by && (rest!.startsWith(': ') ? this.#act(by, rest!.slice(2)) : this.#collect(by, rest!)))
      return true;
    if (/ said, "/i.test(line)) return this.#add({ kind: 'talk', text: line });
    return this.#dealer(line) || TABLE_TALK.test(line) || SUMMING_UP.test(line);
  }

  #add(happening: Happening): true {
    if ('by' in happening) happening.by.isDealtIn = true;
    this.transcript.happenings.push(happening);
    return true;
  }

  /** A name may hold anything, even another name, so the longest that starts the text is taken. */
  #named(text: string): Seated | undefined {
    let found: Seated | undefined;
    for (const player of this.transcript.seated) {
      const { name } = player;
      const fits = text.startsWith(name) && ': '.includes(text[name.length] ?? ' ');
      if (fits && name.length > (found?.name.length ?? 0)) found = player;
    }
    return found;
  }

  #seating(line: string): boolean {
    const drop = /^Cash Drop to Pot ?: total (\S+)$/i.exec(line);
    if (drop) return Boolean((this.transcript.added = readAmount(drop[1]!)));
    const seat = SEAT.exec(line);
    const table = !seat && TABLE.exec(line);
    if (table)
      this.transcript.table = {
        name: table[1]!,
        size: Number(table[2]) || undefined,
        button: Number(table[3]),
      };
    if (!seat) return Boolean(table);
    const stack = readAmount(seat[3]!);
    const isDealtIn = stack > 0 && !/out of hand|sitting out/i.test(seat[4]!);
    this.transcript.seated.push({
      seat: Number(seat[1]),
      name: seat[2]!,
      stack,
      isDealtIn,
      cards: [],
      payments: [],
      winnings: [],
    });
    return true;
  }

  #mark([, run = 'first', name, rest]: RegExpExecArray): boolean {
    this.#part = /summary/i.test(name!) ? 'summary' : 'play';
    this.#run = RUNS.indexOf(run.toLowerCase());
    if (!/flop|turn|river/i.test(name!)) return true;
    const dealt = /\[([^\]]+)\]$/.exec(rest!);
    if (!dealt) return false;
    this.#endRound();
    this.transcript.boards[this.#run] = [...readCards(rest!)];
    return this.#add({ kind: 'board', cards: readCards(dealt[1]!) });
  }

  #endRound(): void {
    const [top, next] = [...this.#bets].sort(([, a], [, b]) => b - a);
    const excess = top ? addUp([top[1], -(next?.[1] ?? 0)]) : 0;
    if (excess > 0) this.#unreturned.push([top![0], excess]);
    this.#bets.clear();
  }

  /** Old texts have no line for an uncalled bet. They leave it out of the pot, or count it as won. */
  #returnUncalled(pot: number): void {
    this.#endRound();
    const { seated, added = 0 } = this.transcript;
    const isInPot = addUp([pot, -added, ...seated.flatMap(({ payments }) => payments)]) === 0;
    for (const [player, excess] of this.#unreturned.splice(0)) {
      if (isInPot && addUp(player.winnings) < excess) continue;
      player.payments.push(excess);
      if (isInPot) player.winnings.push(-excess);
    }
  }

  #learn(player: Seated, text: string): readonly Card[] {
    const cards = readCards(text);
    const [fewer, more] = cards.length < player.cards.length ? [cards, player.cards] : [player.cards, cards];
    if (fewer.every((card) => more.includes(card))) player.cards = more;
    else
      this.transcript.warnings.push(
        `the text gives ${player.name} both ${player.cards.join(' ')} and ${cards.join(' ')}; the first were played`,
      );
    return cards;
  }

  #pay(by: Seated, amount: number, live = amount): void {
    by.payments.push(-amount);
    this.#bets.set(by, addUp([this.#bets.get(by) ?? 0, live]));
  }

  #act(by: Seated, text: string): boolean {
    let found;
    if (/^checks$/i.test(text)) return this.#add({ kind: 'call', by });
    if ((found = /^folds(?: \[(.*)\])?$/i.exec(text))) {
      if (found[1]) this.#learn(by, found[1]);
      return this.#add({ kind: 'fold', by });
    }
    if ((found = BET.exec(text))) {
      const amount = readAmount(found[2]!);
      const isCall = /^c/i.test(text);
      this.#pay(by, isCall ? amount : addUp([amount, -(this.#bets.get(by) ?? 0)]));
      return this.#add(isCall ? { kind: 'call', by } : { kind: 'raise', by, to: amount });
    }
    if ((found = POST.exec(text))) {
      const [post, amount] = [found[1]!.toLowerCase() as Post, readAmount(found[2]!)];
      const isLate = this.transcript.happenings.some(
        (earlier) => earlier.kind === 'post' && earlier.post.endsWith('blind'),
      );
      const isDead = post === 'the ante' || post === 'missed blind' || (post === 'small blind' && isLate);
      if (post === 'big blind') this.#bigBlind = Math.max(this.#bigBlind, amount);
      // A straddle is a total, of which a blind may already have paid a part.
      if (post === 'straddle') this.#pay(by, addUp([amount, -(this.#bets.get(by) ?? 0)]));
      else
        this.#pay(
          by,
          amount,
          isDead ? 0 : post === 'small & big blinds' ? Math.min(amount, this.#bigBlind) : amount,
        );
      return this.#add({ kind: 'post', by, post, amount, isAllIn: isAllIn(by) });
    }
    if ((found = SHOW.exec(text)))
      return this.#add({
        kind: 'show',
        by,
        cards: this.#learn(by, found[1]!),
        run: this.#run,
        claim: found[2],
      });
    if ((found = CASH_OUT.exec(text))) {
      if (found[1]) by[/^R/i.test(found[1]) ? 'cashOut' : 'cashOutRisk'] = readAmount(found[2]!);
      return true;
    }
    return /^mucks hand$/i.test(text) && this.#add({ kind: 'muck', by });
  }

  #collect(by: Seated, text: string): boolean {
    const found = /^ (?:collected (\S+) from (?:\w+ )?pot(?:-\d+)?$|cashed out the hand for (\S+))/i.exec(
      text,
    );
    if (found?.[1]) by.winnings.push(readAmount(found[1]));
    if (found?.[2]) by.cashOut = readAmount(found[2]);
    return found !== null;
  }

  #dealer(line: string): boolean {
    const found = /^(?:Dealt to |Uncalled bet \((\S+)\) returned to )(.*)$/i.exec(line);
    const player = found && this.#named(found[2]!);
    if (!player) return false;
    if (found[1]) this.#pay(player, -readAmount(found[1]));
    else if (found[2] !== player.name) {
      this.#learn(player, found[2]!.slice(player.name.length));
      if (player.cards.length > (this.transcript.hero?.cards.length ?? 0)) this.transcript.hero = player;
    }
    return true;
  }

  #summary(line: string): boolean {
    let found;
    if ((found = /^Total pot (\S+)(.*?)(\| Rake .*)/i.exec(line))) {
      const pots = Array.from(found[2]!.matchAll(/pot(?:-\d+)? (\S+?)\.?(?= |$)/gi), ([, amount]) =>
        readAmount(amount!),
      );
      // GGPoker lists its jackpot and other charges after the rake.
      const charges = Array.from(found[3]!.matchAll(/\| [a-z ]+? (\S*\d\S*)/gi), ([, amount]) =>
        readAmount(amount!),
      );
      this.transcript.summary = { rake: addUp(charges), pots };
      this.#returnUncalled(readAmount(found[1]!));
    } else if ((found = /^Seat (\d+): (.*)/i.exec(line))) {
      const [, number, text] = found;
      const player = this.transcript.seated.find(({ seat }) => seat === Number(number));
      const ending = player && / (showed|mucked)(?: \[([^\]]*)\])?/i.exec(text!.slice(player.name.length));
      if (ending?.[2]) this.#learn(player!, ending[2]);
      if (ending?.[1]!.toLowerCase() === 'mucked') this.#add({ kind: 'muck', by: player! });
    }
    return found !== null || SUMMING_UP.test(line) || TABLE_TALK.test(line) || / said, "/i.test(line);
  }
}

/** Reads the lines after a hand's first, whose number is `start`. */
export function readTranscript(lines: readonly string[], start: number): Transcript {
  const reader = new Reader();
  for (let index = 1; index < lines.length; index++) {
    const line = tidy(lines[index]!);
    try {
      if (line !== '' && !reader.read(line))
        reader.transcript.warnings.push(`line ${start + index} was not understood: '${line.slice(0, 80)}'`);
    } catch (cause) {
      if (!(cause instanceof PokerError)) throw cause;
      throw new PokerError(`line ${start + index}: ${cause.message}`, { cause });
    }
  }
  for (const player of reader.transcript.seated) {
    if (player.cashOutRisk) player.cashOut = addUp([...player.winnings.splice(0), -player.cashOutRisk]);
  }
  return reader.transcript;
}

// eslint-disable-next-line no-control-regex -- DOS ends a file with 1A
const RETYPED = /\s\s+|[\t\u00a0\u202f’‘“”\u200b\x1a]/g;
const AS_WRITTEN: Record<string, string> = {
  '’': "'",
  '‘': "'",
  '“': '"',
  '”': '"',
  '\u200b': '',
  '\x1a': '',
};

/** A line as PokerStars wrote it, before an editor or a web page changed its blanks and quotes. Rupees get their sign. */
export function tidy(line: string): string {
  return line
    .slice(0, 1000)
    .trim()
    .replace(RETYPED, (marks) => AS_WRITTEN[marks] ?? ' ')
    .replace(/\bRs\.? ?(?=\d)/g, '₹');
}
