import { IllegalMove } from '@parlour/core';
import { applyAction, startHand } from '../dealer/flow.js';
import {
  count,
  hasChips,
  isLive,
  UNKNOWN,
  type Action,
  type HandSetup,
  type HandState,
} from '../dealer/state.js';
import { describeTurn } from '../dealer/turn.js';
import type { Variant } from '../dealer/variants.js';
import { viewHand, type HandView } from '../dealer/view.js';
import { PokerError } from '../hands/cards.js';
import { actionsOf, fieldOf, setupOf } from './fields.js';
import { formatAction, parseAction } from './notation.js';
import type { HandHistory } from './phh.js';

/** How a history is replayed. */
export interface ReplayOptions {
  /** Refuse a hand whose bets are legal only under other betting rules than its variant's. */
  readonly strict?: boolean;
  /** Keep a view of the table after each action. */
  readonly steps?: boolean;
}

/** The table after one action, with every known card showing. */
export interface ReplayStep {
  /** Absent for the first step, which has the antes and blinds, and for a comment. */
  readonly action?: Action;
  readonly comment?: string;
  readonly view: HandView;
}

/** What came of a history. It has either `stacks` or an `error`. */
export interface Replay {
  /** The finishing stacks, as computed. */
  readonly stacks?: readonly number[];
  /** Names the action that failed, the cause, and what was allowed. */
  readonly error?: string;
  /** Where the record departs from the rules, or from the computed stacks. */
  readonly warnings: readonly string[];
  /** The rules that the hand was played by, if it could be set up. */
  readonly variant?: Variant;
  /** With the option `steps`: as far as the hand got. */
  readonly steps: readonly ReplayStep[];
}

/** Some recorders have the last player with chips check, although nobody is left to bet against. */
function isIdleCheck({ players, phase, log }: HandState, action: Action): boolean {
  if (action.kind !== 'call' || (phase !== 'deal' && phase !== 'draw' && phase !== 'show')) return false;
  const last = log.at(-1);
  const player = players[action.player];
  const hasJustBet = last && last.kind !== 'deal' && 'player' in last && last.player === action.player;
  return player !== undefined && hasChips(player) && count(players, hasChips) === 1 && !hasJustBet;
}

function isAllKnown({ board, players }: HandState): boolean {
  return (
    !board.includes(UNKNOWN) && !players.some((player) => isLive(player) && player.cards.includes(UNKNOWN))
  );
}

function play(setup: HandSetup, actions: readonly string[], keepsSteps: boolean): Replay {
  const state = startHand(setup);
  const { variant } = state;
  const steps: ReplayStep[] = keepsSteps ? [{ view: viewHand(state, 'all') }] : [];
  let index = 0;
  const perform = (text: string): void => {
    const action = parseAction(text);
    const happens = action && !isIdleCheck(state, action);
    const logged = state.log.length;
    if (happens) applyAction(state, action);
    if (!keepsSteps) return;
    const comment = /#(.*)/s.exec(text)?.[1]!.trim();
    if (happens || comment) steps.push({ action: state.log[logged], comment, view: viewHand(state, 'all') });
  };
  try {
    for (; index < actions.length; index++) perform(actions[index]!);
  } catch (error) {
    if (!(error instanceof IllegalMove || error instanceof PokerError)) throw error;
    return {
      error: `action ${index + 1}, '${actions[index]!.slice(0, 80)}': ${(error as Error).message}`,
      warnings: [],
      variant,
      steps,
    };
  }
  // A record may stop at the showdown, when the cards that it has named settle the matter.
  while (state.phase === 'show' && isAllKnown(state))
    perform(formatAction({ kind: 'show', player: state.actor }));
  if (state.phase !== 'over') {
    return {
      error: `the actions stop before the hand is over. ${describeTurn(state)}.`,
      warnings: [],
      variant,
      steps,
    };
  }
  return { stacks: state.players.map(({ stack }) => stack), warnings: [], variant, steps };
}

/** Betting rules that some recorders apply in place of the variant's own, from the smallest change up. */
function otherRules({ code }: Variant): [name: string, changes: Partial<Variant>][] {
  const loose = { firstAllInReopens: true, shortRaiseOverStraddle: true };
  const rules: ReturnType<typeof otherRules> = [
    ["the house rule that a round's first all-in reopens the betting", { firstAllInReopens: true }],
    ['the house rule that a raise over a straddle may be the minimum bet', loose],
  ];
  return code === 'FO/8' ? [...rules, ['pot-limit betting', { ...loose, betting: 'pot-limit' }]] : rules;
}

function playLoosely(
  setup: HandSetup,
  actions: readonly string[],
  keepsSteps: boolean,
  refused: Replay,
): Replay {
  const variant = refused.variant!;
  for (const [name, changes] of otherRules(variant)) {
    const other = { ...setup, variant: { ...variant, ...changes }, minBet: setup.minBet ?? setup.smallBet };
    const result = play(other, actions, keepsSteps);
    if (!result.error)
      return { ...result, warnings: [`${refused.error} The hand was replayed with ${name}.`] };
  }
  return refused;
}

/** Plays a history through the dealer. It never throws for a bad hand, and never reads a result from the record. */
export function replay(
  { fields, unreadable }: HandHistory,
  { strict = false, steps = false }: ReplayOptions = {},
): Replay {
  let result: Replay;
  try {
    if (unreadable) throw new PokerError(unreadable.error);
    const setup = setupOf(fields);
    const actions = actionsOf(fields);
    result = play(setup, actions, steps);
    if (result.error && !strict) result = playLoosely(setup, actions, steps, result);
  } catch (error) {
    if (!(error instanceof PokerError)) throw error;
    return { error: error.message, warnings: [], steps: [] };
  }
  const recorded = fieldOf(fields, 'finishing_stacks');
  if (!result.stacks || !Array.isArray(recorded) || recorded.join() === result.stacks.join()) return result;
  return {
    ...result,
    warnings: [...result.warnings, `the recorded finishing stacks differ: ${recorded.join(', ')}`],
  };
}
