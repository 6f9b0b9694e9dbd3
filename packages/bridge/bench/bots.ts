import { bridge, bridgeBot, chooseCall, imps, readRecords } from '@cards/bridge';
import { Match } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { report, section } from '@parlour/tooling/bench';
import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';
import { callByPoints } from './points-only.js';

const [BOARDS, IMAGINED] = [200, 2];
const VULNERABLE = ['None', 'NS', 'EW', 'All'];

const bot = bridgeBot({ deals: IMAGINED });
const rival: typeof bot = (turn) => {
  const { view, seat, moves } = turn;
  if (!moves.includes('pass')) return bot(turn);
  return callByPoints(view.piles[`hand${seat}`] as string[], view.vars.calls!, moves as string[]);
};

section(`Bridge bots against a pair that bids by points alone, over ${BOARDS} boards at both tables`);
console.log(`  Both pairs play their cards by ${IMAGINED} imagined deals.`);
const swings = Array.from({ length: BOARDS }, (_, seed) => {
  const options = {
    deals: 1,
    claims: true,
    deal: { dealer: seed % 4, vulnerable: VULNERABLE[(seed >> 2) % 4] },
  };
  const [open, closed] = [
    [bot, rival],
    [rival, bot],
  ].map((pair) => playOut(new Match(bridge, { seed, options }), [...pair, ...pair]).scores![0]!);
  return imps(open! - closed!);
});
const mean = swings.reduce((a, b) => a + b) / BOARDS;
const error = Math.sqrt(swings.reduce((sum, swing) => sum + (swing - mean) ** 2, 0) / (BOARDS - 1) / BOARDS);
report('The bots’ lead', mean, 'IMPs/board');
report('  in standard errors', mean / error, '', { atLeast: 3 });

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
