import { Match } from '@parlour/core';
import { playOut } from '@parlour/core/testing';
import { report, section } from '@parlour/tooling/bench';
import { heartsBot } from '../src/bot.js';
import { hearts, SEATS } from '../src/rules.js';

const DEALS = 500;
const ITERATIONS = 100;
let [own, others] = [0, 0];
for (let seed = 0; seed < DEALS; seed++) {
  const match = new Match(hearts, { seed, options: { target: 1 } });
  playOut(
    match,
    SEATS.map((seat) => (seat === seed % 4 ? heartsBot(ITERATIONS) : undefined)),
  );
  match.state.totals.forEach((points, seat) =>
    seat === seed % 4 ? (own += points) : (others += points / 3),
  );
}

section(`Hearts: one search bot against three random players, ${DEALS} deals`);
report(`The bot, at ${ITERATIONS} iterations a move`, own / DEALS, 'points a deal');
report('Each random player', others / DEALS, 'points a deal');
