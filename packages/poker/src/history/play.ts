// Takes the actions of a history through the dealer, allowing for the habits of recording software.
import { IllegalMove } from '@parlour/core';
import { applyAction, startHand } from '../dealer/flow.js';
import { toCoins } from '../dealer/money.js';
import type { HandSetup } from '../dealer/setup.js';
import { count, hasChips, isLive, UNKNOWN, type Action, type HandState } from '../dealer/state.js';
import type { Variant } from '../dealer/variants.js';
import { viewHand, type HandView } from '../dealer/view.js';
import { PokerError } from '../hands/cards.js';
import { parseAction } from './notation.js';

/** The table after one action, with every known card showing. */
export interface ReplayStep {
  /** Absent for the first step, which has the antes and blinds, and for a comment. */
  readonly action?: Action;
  readonly comment?: string;
  readonly view: HandView;
}

/** A hand as far as it got. */
export interface Played {
  readonly state: HandState;
  readonly steps: ReplayStep[];
  readonly error?: string;
  readonly warning?: string;
}

/** Some recorders have the last player with chips check, although nobody is left to bet against. */
function isIdleCheck({ players, phase, log }: HandState, action: Action): boolean {
  if (action.kind !== 'call' || (phase !== 'deal' && phase !== 'draw' && phase !== 'show')) return false;
  const last = log.at(-1);
  const player = players[action.player];
  const hasJustBet = last && last.kind !== 'deal' && 'player' in last && last.player === action.player;
  return player !== undefined && hasChips(player) && count(players, hasChips) === 1 && !hasJustBet;
}

/** A player whose stack is not known may be all in, and then the record skips the rounds that are left. */
function skipsRound({ phase, level, players }: HandState, { kind }: Action): boolean {
  const isUnbet = phase === 'bet' && level === 0 && (kind === 'board' || kind === 'show' || kind === 'muck');
  return isUnbet && players.some((player) => isLive(player) && player.stack === Infinity);
}

/** `sm ????` says nothing new where the cards are named by the deal, or by a later show. */
function resolveShow(state: HandState, action: Action, later: () => readonly string[]): Action | undefined {
  if (action.kind !== 'show' || !action.cards?.includes(UNKNOWN)) return action;
  const { player } = action;
  if (state.players[player]?.cards.includes(UNKNOWN) === false) return { kind: 'show', player };
  const again = new RegExp(`^\\s*p${player + 1}\\s+sm\\s+[^\\s#]`, 'i');
  const isEarly = state.phase === 'bet' && !skipsRound(state, action);
  return !isEarly && later().some((text) => again.test(text)) ? undefined : action;
}

/** What a record says of a hand, besides its setup. */
export interface Script {
  readonly actions: readonly string[];
  /** What the house put into the pot. */
  readonly added: number;
  /** It says who won, so it need not name the cards of a showdown. */
  readonly hasResult: boolean;
}

function play(setup: HandSetup, { actions, added, hasResult }: Script, keepsSteps: boolean): Played {
  const state = startHand(setup);
  state.isRecord = true;
  state.dead += toCoins(added, setup.decimals);
  const steps: ReplayStep[] = keepsSteps ? [{ view: viewHand(state, 'all') }] : [];
  function perform(action: Action | undefined, text = ''): void {
    while (action && skipsRound(state, action)) applyAction(state, { kind: 'check' });
    const happens = action && !isIdleCheck(state, action);
    const logged = state.log.length;
    if (happens) applyAction(state, action);
    if (!keepsSteps) return;
    const comment = /#(.*)/s.exec(text)?.[1]!.trim();
    if (happens || comment) steps.push({ action: state.log[logged], comment, view: viewHand(state, 'all') });
  }
  let index = 0;
  const later = (): readonly string[] => actions.slice(index + 1, index + 50);
  try {
    for (; index < actions.length; index++) {
      const action = parseAction(actions[index]!);
      perform(action && resolveShow(state, action, later), actions[index]);
    }
  } catch (error) {
    if (!(error instanceof IllegalMove || error instanceof PokerError)) throw error;
    return {
      state,
      steps,
      error: `action ${index + 1}, '${actions[index]!.slice(0, 80)}': ${(error as Error).message}`,
    };
  }
  // A record may stop at the showdown, when it has said all that it knows of each hand.
  const isTold = state.players.every(
    (player) => !isLive(player) || player.unseen || !player.cards.includes(UNKNOWN),
  );
  while (state.phase === 'show' && (isTold || hasResult) && !state.board.includes(UNKNOWN))
    perform({ kind: 'show', player: state.actor });
  return { state, steps };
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

export function playActions(setup: HandSetup, script: Script, strict: boolean, keepsSteps: boolean): Played {
  const played = play(setup, script, keepsSteps);
  if (!played.error || strict) return played;
  const { variant } = played.state;
  for (const [name, changes] of otherRules(variant)) {
    const other = { ...setup, variant: { ...variant, ...changes }, minBet: setup.minBet ?? setup.smallBet };
    const result = play(other, script, keepsSteps);
    if (!result.error) return { ...result, warning: `${played.error} The hand was replayed with ${name}.` };
  }
  return played;
}
