import { createRandom } from '@parlour/core';
import { addUp, money } from '../dealer/money.js';
import type { HandState } from '../dealer/state.js';
import { allInExpectation } from './all-in.js';
import { currencyOf } from './currency.js';
import { actionsOf, fieldOf, namesOf } from './fields.js';
import type { HandHistory } from './phh.js';
import { replayToState, type Replay } from './replay.js';

/** One player's record in one currency. Dollars, euros and chips are never added together. */
export interface PlayerStats {
  readonly player: string;
  /** Such as `USD`; or `tournament chips`, `play money`, or `chips` where the record does not say. */
  readonly currency: string;
  readonly hands: number;
  readonly net: number;
  /** Big blinds won in a hundred hands, each hand at its own stakes. In stud, small bets. */
  readonly bb100: number;
  /** The fraction of hands in which they chose to put money in during the first round. */
  readonly vpip: number;
  /** The fraction of hands in which they raised in the first round. */
  readonly pfr: number;
  /** The net result, with each all-in before the river paid by its odds and not by its cards. */
  readonly allInEv: number;
}

/** A player's running totals after so many hands. */
export interface GraphPoint {
  readonly hands: number;
  readonly net: number;
  readonly allInEv: number;
}

interface Account {
  readonly player: string;
  readonly currency: string;
  hands: number;
  net: number;
  blinds: number;
  entered: number;
  raised: number;
  /** Expectation less result. */
  luckOwed: number;
  /** The totals after every `stride` hands. The stride doubles, so that a graph of any length stays small. */
  points: GraphPoint[];
  stride: number;
}

const MOST_POINTS = 512;

function firstRound({ log, players }: HandState): ('folded' | 'called' | 'raised')[] {
  const deeds = players.map((): 'folded' | 'called' | 'raised' => 'folded');
  let hasBegun = false;
  for (const action of log) {
    if (action.kind === 'board' || action.kind === 'discard' || (action.kind === 'deal' && hasBegun)) break;
    hasBegun ||= action.kind !== 'deal';
    if (action.kind === 'raise') deeds[action.player] = 'raised';
    if (action.kind === 'call' && deeds[action.player] === 'folded') deeds[action.player] = 'called';
  }
  return deeds;
}

function bigBlindOf(state: HandState): number {
  const [first = 0, second = 0] = state.setup.blinds ?? [];
  return money(state, Math.max(first, second, 0) || state.smallBet);
}

/**
 * A short digest of what tells a hand from all others. A numbered hand is the same in each player's file, though
 * each knows other cards. Hands with no number and no known card can be told apart only by their headings.
 */
function identityOf({ name, fields }: HandHistory): string {
  const values = (...names: string[]): unknown[] => names.map((one) => fieldOf(fields, one));
  const actions = actionsOf(fields);
  const marks =
    fieldOf(fields, 'hand') === undefined
      ? [actions, /\b(d[bh]|sm) (p\d+ )?[2-9TJQKA]/i.test(actions.join()) || name, values('time', 'variant')]
      : values('hand');
  const place = values('venue', 'event', 'table', 'players', 'starting_stacks');
  const digest = createRandom(
    JSON.stringify([marks, place], (_, part) => (typeof part === 'bigint' ? `${part}` : part)),
  );
  return `${digest.uint32().toString(36)} ${digest.uint32().toString(36)}`;
}

const pointOf = ({ hands, net, luckOwed }: Account): GraphPoint => ({
  hands,
  net,
  allInEv: luckOwed === 0 ? net : Number((net + luckOwed).toFixed(2)),
});

/** Adds hands up, player by player. It keeps only a digest of each, so a file may be very long. */
export class Stats {
  readonly #accounts = new Map<string, Account>();
  readonly #seen = new Set<string>();
  #repeats = 0;

  constructor(histories: Iterable<HandHistory> = []) {
    for (const history of histories) this.add(history);
  }

  /** Replays a hand, and counts it unless it has an error, is unfinished, has no known winner or was counted before. */
  add(history: HandHistory): Replay {
    const [result, state] = replayToState(history);
    if (!state || !result.results || result.unfinished || result.guessed) return result;
    const identity = identityOf(history);
    if (this.#seen.has(identity)) return (this.#repeats++, result);
    this.#seen.add(identity);
    const deeds = firstRound(state);
    const expected = allInExpectation(state);
    const currency = currencyOf(history);
    namesOf(history.fields, deeds.length).forEach((name, player) => {
      const account = this.#accountOf(name, currency);
      const net = result.results![player]!;
      account.hands++;
      account.net = addUp([account.net, net]);
      account.blinds += net / bigBlindOf(state);
      if (deeds[player] !== 'folded') account.entered++;
      if (deeds[player] === 'raised') account.raised++;
      if (expected && !state.players[player]!.folded)
        account.luckOwed += money(state, expected[player]!) - net;
      if (account.hands % account.stride === 0) account.points.push(pointOf(account));
      if (account.points.length < MOST_POINTS) return;
      account.stride *= 2;
      account.points = account.points.filter(({ hands }) => hands % account.stride === 0);
    });
    return result;
  }

  /** How many hands were added again, and so not counted. */
  get repeats(): number {
    return this.#repeats;
  }

  /** Those with the most hands come first. */
  get players(): PlayerStats[] {
    return Array.from(this.#accounts.values(), (account) => {
      const { player, currency, hands, net, blinds, entered, raised } = account;
      const { allInEv } = pointOf(account);
      return {
        player,
        currency,
        hands,
        net,
        bb100: (100 * blinds) / hands,
        vpip: entered / hands,
        pfr: raised / hands,
        allInEv,
      };
    }).sort((a, b) => b.hands - a.hands || b.net - a.net);
  }

  /** Results against expectation, from no hands to the last, in at most some five hundred points. */
  graph({ player, currency }: Pick<PlayerStats, 'player' | 'currency'>): GraphPoint[] {
    const account = this.#accounts.get(`${currency}\n${player}`);
    if (!account) return [];
    const before = account.points.filter(({ hands }) => hands < account.hands);
    return [{ hands: 0, net: 0, allInEv: 0 }, ...before, pointOf(account)];
  }

  #accountOf(name: string, currency: string): Account {
    const key = `${currency}\n${name}`;
    let account = this.#accounts.get(key);
    if (!account) {
      // A name cut from a file would keep that file's text alive, so it is copied.
      const player = [...name].join('');
      account = {
        player,
        currency,
        hands: 0,
        net: 0,
        blinds: 0,
        entered: 0,
        raised: 0,
        luckOwed: 0,
        points: [],
        stride: 1,
      };
      this.#accounts.set(`${currency}\n${player}`, account);
    }
    return account;
  }
}
