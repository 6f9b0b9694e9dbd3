import { Hand, VARIANTS, type PlayerAction, type Turn } from '@cards/poker/dealer';
import { readHistories, recordHand, replay, writeHistories } from '@cards/poker/history';
import { createRandom } from '@parlour/core';
import { rate, report, section, time } from '@parlour/tooling/bench';
import { createRequire } from 'node:module';

const BATCH = 200;

const dice = createRandom('dice');
const rolls = Uint8Array.from({ length: 1 << 16 }, () => dice.int(10));
let rolled = 0;
const nextRoll = (): number => rolls[(rolled = (rolled + 1) & 0xffff)]!;

/** Both engines get the same players: of ten turns, one raises the minimum, two fold to a bet, and the rest call. */
function choose(turn: Turn): PlayerAction {
  if (turn.kind === 'draw') return { kind: 'discard', cards: [] };
  if (turn.kind === 'bring-in') return { kind: 'bring-in' };
  if (turn.kind !== 'bet') return { kind: 'show' };
  const roll = nextRoll();
  if (roll === 0 && turn.raise) return { kind: 'raise', to: turn.raise.min };
  return { kind: roll >= 8 && turn.call > 0 ? 'fold' : 'call' };
}

function playOut(hand: Hand): Hand {
  for (let turn = hand.turn; turn; turn = hand.turn) hand.act(choose(turn));
  return hand;
}

function peerRate(): Promise<number> {
  const { Table } = createRequire(import.meta.url)('poker-ts');
  return rate(() => {
    for (let round = 0; round < BATCH; round++) {
      const table = new Table({ smallBlind: 5, bigBlind: 10 }, 6);
      for (let seat = 0; seat < 6; seat++) table.sitDown(seat, 1000);
      table.startHand();
      while (!table.areBettingRoundsCompleted()) {
        while (table.isBettingRoundInProgress()) {
          const { actions, chipRange } = table.legalActions();
          const roll = nextRoll();
          const raise = actions.find((action: string) => action === 'bet' || action === 'raise');
          if (roll === 0 && raise) table.actionTaken(raise, chipRange.min);
          else table.actionTaken(actions.includes('check') ? 'check' : roll >= 8 ? 'fold' : 'call');
        }
        table.endBettingRound();
      }
      table.showdown();
    }
    return BATCH;
  });
}

export async function benchTable(): Promise<void> {
  section("Six-seat no-limit hold'em, from the shuffle to the payout");
  const random = createRandom('bench');
  const stacks = Array<number>(6).fill(1000);
  const ours = await rate(() => {
    for (let round = 0; round < BATCH; round++)
      playOut(new Hand({ variant: 'NT', stacks, blinds: [5, 10] }, random));
    return BATCH;
  });
  const peer = await peerRate();
  report('Hand', ours, 'hands/s');
  report('poker-ts', peer, 'hands/s');
  report('over poker-ts', ours / peer, 'times', { atLeast: 3 });

  section('Histories of six-seat hands in all eleven variants, from text to finishing stacks');
  const variants = Object.values(VARIANTS);
  const histories = Array.from({ length: 40_000 }, (_, index) => {
    const variant = variants[index % variants.length]!;
    const stakes =
      variant.opening === 'blinds' ? { blinds: [5, 10] } : { antes: 1, bringIn: 3, smallBet: 10 };
    return recordHand(playOut(new Hand({ variant, stacks, ...stakes }, random)));
  });
  const speeds: number[] = [];
  for (const count of [4000, 40_000]) {
    const text = writeHistories(histories.slice(0, count));
    const milliseconds = await time(() => {
      for (const history of readHistories(text))
        if (replay(history).error) throw new Error(`Hand ${history.name} failed`);
    }, 3);
    speeds.push((1000 * count) / milliseconds);
    report(`a file of ${count} hands`, speeds.at(-1)!, 'hands/s', { atLeast: 3000 });
  }
  report('time for each hand, large file over small', speeds[0]! / speeds[1]!, 'times', { under: 1.5 });
}
