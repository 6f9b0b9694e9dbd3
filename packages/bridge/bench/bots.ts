import {
  bridge,
  bridgeBot,
  chooseCall,
  duplicateScore,
  imps,
  readRecords,
  solveContract,
} from '@cards/bridge';
import type { Compass, Strain } from '@cards/bridge';
import type { FlowMove } from '@cards/flow';
import { createRandom, Match } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { report, section } from '@parlour/tooling/bench';
import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';
import { callByPoints } from './points-only.js';

const BOARDS = 200;
const VULNERABLE = ['None', 'NS', 'EW', 'All'];

const bot = bridgeBot({ deals: 1 });
const rival: typeof bot = (turn) => {
  const { view, seat, moves } = turn;
  if (!moves.includes('pass')) return bot(turn);
  return callByPoints(view.piles[`hand${seat}`] as string[], view.vars.calls!, moves as string[]);
};

type Table = Match<ReturnType<typeof bridge.setup>, FlowMove, ReturnType<typeof bridge.view>>;

/** Only bids, and scores the contract by the solver. */
function solvedScore(match: Table, bots: readonly (typeof bot)[]): number {
  const random = createRandom(1);
  while (!match.outcome && match.state.vars.size === undefined) {
    const seat = match.actors[0]!;
    match.play(seat, bots[seat]!({ seat, view: match.view(seat), moves: match.moves(seat), random }));
  }
  const { vars, piles } = match.state;
  if (!vars.bid) return 0;
  const hands = [0, 1, 2, 3].map((seat) => piles[`hand${seat}`]!.cards);
  const tricks = solveContract(hands, vars.bid.slice(1) as Strain, 'NESW'[vars.maker!] as Compass);
  const isVulnerable = ['All', vars.maker! % 2 ? 'EW' : 'NS'].includes(vars.vulnerable);
  return (
    (vars.maker! % 2 ? -1 : 1) * duplicateScore(vars.bid + 'X'.repeat(vars.doubled!), isVulnerable, tricks)
  );
}

function teamMatch(name: string, scoreOf: typeof solvedScore): void {
  const swings = Array.from({ length: BOARDS }, (_, seed) => {
    const options = {
      deals: 1,
      claims: true,
      deal: { dealer: seed % 4, vulnerable: VULNERABLE[(seed >> 2) % 4] },
    };
    const at = (first: typeof bot, second: typeof bot): number =>
      scoreOf(new Match(bridge, { seed, options }) as Table, [first, second, first, second]);
    return imps(at(bot, rival) - at(rival, bot));
  });
  const mean = swings.reduce((a, b) => a + b) / BOARDS;
  const error = Math.sqrt(
    swings.reduce((sum, swing) => sum + (swing - mean) ** 2, 0) / (BOARDS - 1) / BOARDS,
  );
  report(name, mean, 'IMPs/board');
  report('  in standard errors', mean / error, '', { atLeast: 3 });
}

section(`Bridge bots against a pair that bids by points alone, over ${BOARDS} boards at both tables`);
const teams = sharedData('teams-2021.pbn');
if (teams) {
  const records = readRecords(readFileSync(teams)).records.filter(({ auction }) => auction.length > 0);
  const alike = records.filter(({ auction, hands, dealer }) => {
    const calls = auction.map(({ call }) => call);
    const opening = calls.slice(0, calls.findIndex((call) => call !== 'pass') + 1 || 4);
    return opening.every(
      (call, at) => chooseCall(hands![('NESW'.indexOf(dealer) + at) % 4]!, opening.slice(0, at)) === call,
    );
  });
  report(
    `Same opener and opening bid as in ${records.length} real auctions`,
    (100 * alike.length) / records.length,
    '%',
  );
}
teamMatch('Their lead, with the cards played double dummy', solvedScore);
teamMatch(
  'With the cards played by bots that imagine one deal',
  (match, bots) => playOut(match, bots).scores![0]!,
);
