import { potSize } from '../dealer/betting.js';
import { money } from '../dealer/money.js';
import { isLive, type HandState } from '../dealer/state.js';
import { describeTurn } from '../dealer/turn.js';
import type { Variant } from '../dealer/variants.js';
import { PokerError } from '../hands/cards.js';
import { actionsOf, addedTo, fieldOf, namesOf, numbersIn, setupOf, total } from './fields.js';
import type { HandHistory } from './phh.js';
import { playActions, type ReplayStep } from './play.js';
import { hasResult, trustedWinnings } from './recorded.js';

/** How a history is replayed. */
export interface ReplayOptions {
  /** Refuse a hand whose bets are legal only under other betting rules than its variant's. */
  readonly strict?: boolean;
  /** Keep a view of the table after each action. */
  readonly steps?: boolean;
}

/** What came of a history. It has either an `error`, or `stacks` and the amounts that follow. */
export interface Replay {
  /** The finishing stacks, as computed. One that was not known is `Infinity`. */
  readonly stacks?: readonly number[];
  /** What each player won or lost. */
  readonly results?: readonly number[];
  /** What each player took from the pots. */
  readonly winnings?: readonly number[];
  /** All that was played for, the rake included. */
  readonly pot?: number;
  readonly rake?: number;
  /** The record stops early. The stacks are what the players then had behind, and the pot is nobody's. */
  readonly unfinished?: true;
  /** Neither the cards nor the record say who won, so the amounts are a guess. A warning says how it was made. */
  readonly guessed?: true;
  /** Names the action that failed, the cause, and what was allowed. */
  readonly error?: string;
  /** Where the record departs from the rules, or from what the dealer makes of it. */
  readonly warnings: readonly string[];
  /** The rules that the hand was played by, if it could be set up. */
  readonly variant?: Variant;
  /** With the option `steps`: as far as the hand got. */
  readonly steps: readonly ReplayStep[];
}

const listed = (names: readonly string[]): string => names.join(', ').replace(/, (?!.*, )/, ' and ');

/** Says so wherever a pot was decided without the cards of someone who had not given it up. */
function guesses({ pots, players, awards }: HandState, names: readonly string[]): string[] {
  const notes = pots.flatMap((pot, index) => {
    const live = pot.players.filter((player) => isLive(players[player]!));
    const unknown = live.filter((player) => !players[player]!.shown);
    if (live.length < 2 || unknown.length === 0) return [];
    const takers = new Set(awards.filter((award) => award.pot === index).map(({ player }) => names[player]!));
    const verdict =
      unknown.length === live.length ? 'they share the pot' : `the pot goes to ${listed([...takers])}`;
    return `the cards of ${listed(unknown.map((player) => names[player]!))} are not known, so ${verdict}`;
  });
  return [...new Set(notes)];
}

function disagreements(
  { fields }: HandHistory,
  state: HandState,
  { stacks, winnings }: Replay,
  names: readonly string[],
): string[] {
  const isOff = (recorded: number, computed: number | undefined): boolean =>
    recorded !== computed && !(Math.abs(recorded - computed!) < money(state, 1) / 100);
  const paid = numbersIn(fields, 'winnings');
  if (paid?.some((amount) => amount > 0) && paid.some((amount, player) => isOff(amount, winnings![player]))) {
    const shares = (amounts: readonly number[]): string =>
      listed(amounts.flatMap((amount, player) => (amount > 0 ? `${names[player]} ${amount}` : [])));
    return [
      `the recorded winnings differ: the record pays ${shares(paid)}, but the dealer pays ${shares(winnings!)}`,
    ];
  }
  const recorded = fieldOf(fields, 'finishing_stacks');
  if (!Array.isArray(recorded)) return [];
  const differs =
    recorded.length !== stacks!.length ||
    recorded.some((stack, player) => stacks![player] !== Infinity && isOff(Number(stack), stacks![player]));
  return differs ? [`the recorded finishing stacks differ: ${recorded.join(', ')}`] : [];
}

function dealtWinnings({ players, awards }: HandState): number[] {
  const won = players.map(() => 0);
  for (const { player, chips } of awards) won[player]! += chips;
  return won;
}

/** A player who cashed out has that sum, and the house has whatever their cards went on to win. */
function amountsOf({ fields }: HandHistory, state: HandState, recorded?: readonly number[]): Partial<Replay> {
  const { players, pots, setup, rake = 0 } = state;
  const dealt = dealtWinnings(state);
  const won = [...(recorded ?? dealt)];
  const nets = players.map(({ net }, player) => net + won[player]! - dealt[player]!);
  const taken = rake + total(dealt) - total(won);
  numbersIn(fields, '_cash_outs')?.forEach((amount, player) => {
    if (!(amount > 0 && player < players.length)) return;
    nets[player]! += Math.round(amount / money(state, 1)) - won[player]!;
    won[player] = 0;
  });
  return {
    stacks: nets.map((net, player) => money(state, setup.stacks[player]! + net)),
    results: nets.map((net) => money(state, net)),
    winnings: won.map((chips) => money(state, chips)),
    pot: money(
      state,
      pots.reduce((sum, { chips }) => sum + chips, rake + potSize(state)),
    ),
    rake: money(state, taken),
  };
}

/** The last view shows the dealer's guess, which the record has overruled. */
function payAsRecorded(steps: ReplayStep[], { stacks = [], winnings = [] }: Partial<Replay>): void {
  const last = steps.pop();
  if (!last) return;
  const players = last.view.players.map((player, at) => ({ ...player, stack: stacks[at]! }));
  const awards = winnings.flatMap((chips, player) => (chips > 0 ? [{ pot: 0, player, chips }] : []));
  steps.push({ ...last, view: { ...last.view, players, awards } });
}

/** As `replay`, with the dealer's own state where the hand got as far as having one. */
export function replayToState(
  history: HandHistory,
  { strict = false, steps: keepsSteps = false }: ReplayOptions = {},
): [Replay, HandState?] {
  const { fields, unreadable } = history;
  const warnings = Array.isArray(fields._warnings) ? fields._warnings.map(String) : [];
  try {
    if (unreadable || (fields._error && !fields.actions))
      throw new PokerError(unreadable?.error ?? String(fields._error));
    const { state, steps, error, warning } = playActions(
      setupOf(fields),
      { actions: actionsOf(fields), added: addedTo(fields), hasResult: hasResult(fields) },
      strict,
      keepsSteps,
    );
    if (error) return [{ error, warnings, variant: state.variant, steps }, state];
    if (warning) warnings.push(warning);
    const rest = { warnings, variant: state.variant, steps };
    if (state.phase !== 'over') {
      warnings.push(`the hand is unfinished: the actions stop before it is over. ${describeTurn(state)}.`);
      return [{ ...amountsOf(history, state), ...rest, unfinished: true }, state];
    }
    const names = namesOf(fields, state.players.length);
    const doubts = guesses(state, names);
    const recorded = trustedWinnings(fields, state, dealtWinnings(state), doubts.length > 0);
    const result = { ...amountsOf(history, state, recorded), ...rest };
    if (!recorded) warnings.push(...doubts);
    warnings.push(...disagreements(history, state, result, names));
    if (recorded && doubts.length > 0) payAsRecorded(steps, result);
    return [!recorded && doubts.length > 0 ? { ...result, guessed: true } : result, state];
  } catch (error) {
    if (!(error instanceof PokerError)) throw error;
    return [{ error: error.message, warnings, steps: [] }];
  }
}

/** Plays a history through the dealer. It never throws for a bad hand. */
export function replay(history: HandHistory, options?: ReplayOptions): Replay {
  return replayToState(history, options)[0];
}
