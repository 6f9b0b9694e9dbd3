import { Hand, VARIANTS } from '@cards/poker/dealer';

const MOST = { NS: 9, F7S: 8, 'F7S/8': 8, FR: 8, N2L1D: 7, F2L3D: 7, FB: 8 };

/** A hand with short and uneven stacks, and any mix of antes and straddles. */
export function randomHand(index, random) {
  const variant = Object.values(VARIANTS)[index % 11];
  const players = 2 + random.int((MOST[variant.code] ?? 9) - 1);
  const stacks = Array.from({ length: players }, () => 1 + random.int(random.pick([8, 40, 400])));
  const antes = random.pick([0, 1, [0, 3], stacks.map(() => random.int(4))]);
  const blinds = random.pick([[1, 2], [2, 4], [2, 2], [2, 4, 8].slice(0, players)]);
  const stakes = variant.opening === 'blinds' ? { blinds } : { bringIn: 1 + random.int(2), smallBet: 4 };
  return new Hand(
    { variant: variant.code, stacks, antes, trimAntes: random.int(2) === 0, ...stakes },
    random,
  );
}

export function randomAction(hand, random) {
  const { turn } = hand;
  if (turn.kind === 'show') return { kind: random.int(6) === 0 ? 'muck' : 'show' };
  if (turn.kind === 'draw')
    return {
      kind: 'discard',
      cards: hand.view(turn.player).players[turn.player].cards.filter(() => random.int(3) > 0),
    };
  const roll = random.int(10);
  if (roll < 2 && turn.raise) {
    const { min, max } = turn.raise;
    return {
      kind: 'raise',
      to: hand.variant.betting === 'fixed-limit' ? random.pick([min, max]) : min + random.int(max - min + 1),
    };
  }
  return { kind: turn.kind === 'bring-in' ? 'bring-in' : roll === 9 ? 'fold' : 'call' };
}
