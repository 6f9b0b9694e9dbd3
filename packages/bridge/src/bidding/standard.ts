/** A call, the name of its meaning, and what the hand must hold. */
export type Agreement = readonly [call: string, name: string, conditions: string];

/**
 * For each auction so far, the calls to consider, in order. An auction starts at its first bid. The opponents'
 * calls are in brackets, and their passes are left out. `(?)` is any call of theirs or none, `(*)` is any call,
 * and `@name` stands for any auction in which partner's last call had that name, and `@name 1M` for one in which it
 * was also that bid. `@theirs` is any auction
 * in which only the opponents have bid. Every auction that matches adds its calls, and natural bidding comes last.
 *
 * `M` is a major, `m` a minor, and `x`, `y` and `z` are any suits. Different letters are different suits.
 * A call with no level is at the lowest level, and one with `+` is a jump. `<` and `>` after a suit say that it ranks
 * below or above `x`.
 */
export type BiddingSystem = Readonly<Record<string, readonly Agreement[]>>;

/** Five-card majors, a 15–17 no-trump, Stayman, transfers, weak twos, overcalls, takeout doubles and Blackwood. */
export const standardSystem: BiddingSystem = {
  '': [
    ['2C', 'strong', '22+ hcp, forcing'],
    ['2NT', 'notrump', '20-21 hcp, balanced'],
    ['1NT', 'notrump', '15-17 hcp, balanced'],
    ['1M', 'opening', '12-22 points, 5+ M, longest M'],
    ['1m', 'opening', '12-22 points, 4+ m, longest m'],
    ['1C', 'opening', '12-22 points, 3+ C, 3- D'],
    ['1D', 'opening', '12-22 points, 3+ D'],
    ['2C', 'strong', '23+ points, forcing'],
    ['4M', 'preempt', '5-10 hcp, 8+ M'],
    ['3x', 'preempt', '5-10 hcp, 7+ x, good x'],
    ['2M', 'weak-two', '5-10 hcp, 6 M, good M'],
    ['2D', 'weak-two', '5-10 hcp, 6 D, good D'],
    ['pass', 'weak', '11- points'],
  ],

  '1NT': [
    ['2H', 'transfer', '5+ S, longest S, forcing'],
    ['2D', 'transfer', '5+ H, forcing'],
    ['2H', 'transfer', '5+ S, forcing'],
    ['2C', 'stayman', '8+ hcp, 4 M, forcing'],
    ['7NT', 'slam', '22+ hcp'],
    ['6NT', 'slam', '17-21 hcp'],
    ['3NT', 'game', '10-16 hcp'],
    ['2NT', 'invite', '8-9 hcp'],
    ['pass', 'weak', '7- hcp'],
  ],
  '2NT': [
    ['3H', 'transfer', '5+ S, longest S, forcing'],
    ['3D', 'transfer', '5+ H, forcing'],
    ['3C', 'stayman', '4+ hcp, 4 M, forcing to game'],
    ['6NT', 'slam', '12+ hcp'],
    ['3NT', 'game', '4-11 hcp'],
    ['pass', 'weak', '3- hcp'],
  ],
  '@stayman': [
    ['H', 'answer', '4+ H'],
    ['S', 'answer', '4+ S, 3- H'],
    ['D', 'no-major', '3- H, 3- S'],
  ],
  '1NT (2x)': [['X', 'penalty', '8+ hcp, 4+ x']],
  '1NT 2D (?)': [['2H', 'completes', '']],
  '1NT 2H (?)': [['2S', 'completes', '']],
  '2NT 3D (?)': [['3H', 'completes', '']],
  '2NT 3H (?)': [['3S', 'completes', '']],
  '1NT 2C 2H 3NT': [['4S', 'game', '4+ S']],

  '2C (?)': [['2D', 'waiting', 'forcing']],
  '2C 2D': [
    ['2NT', 'notrump', '22-24 hcp, balanced'],
    ['3NT', 'notrump', '25+ hcp, balanced'],
    ['x', 'natural', '22+ points, 5+ x, longest x, forcing to game'],
    ['2NT', 'notrump', '22-24 hcp'],
  ],

  '1M (?)': [
    ['4M', 'preempt', '5-9 hcp, 5+ M'],
    ['2M', 'raise', '6-10 support, 3+ M'],
    ['3M', 'invite', '11-12 support, 3+ M'],
    ['4M', 'game', '13-15 support, 4+ M'],
  ],
  '1x': [
    ['pass', 'weak', '5- hcp'],
    ['1S', 'new-suit', '6+ hcp, 5+ S, longest S, forcing'],
    ['1H', 'new-suit', '6+ hcp, 4+ H, forcing'],
    ['1S', 'new-suit', '6+ hcp, 4+ S, forcing'],
    ['1D', 'new-suit', '6+ hcp, 4+ D, longest D, forcing'],
    ['2H', 'new-suit', '11+ points, 5+ H, forcing'],
    ['2m', 'new-suit', '11+ points, 4+ m, forcing'],
  ],
  '1x (*)': [
    ['1M', 'new-suit', '6+ hcp, 4+ M, longest M, forcing'],
    ['1M', 'new-suit', '6+ hcp, 4+ M, forcing'],
    ['2y', 'new-suit', '11+ points, 5+ y, longest y, forcing'],
    ['3y', 'new-suit', '13+ points, 5+ y, longest y, forcing to game'],
  ],
  '1m (1S)': [['X', 'takeout', '7+ hcp, 4+ H, forcing']],
  '1x (1y) pass': [
    ['1NT', 'notrump', '18-19 hcp, balanced, stopper'],
    ['X', 'takeout', '14+ hcp, 2- y, forcing'],
  ],
  '1m (?)': [
    ['2m', 'raise', '6-10 points, 5+ m'],
    ['3m', 'invite', '11-12 points, 5+ m'],
  ],
  '1x (?)': [
    ['1NT', 'notrump', '6-10 hcp, stopper'],
    ['2NT', 'invite', '11-12 hcp, stopper'],
    ['3NT', 'game', '13-17 hcp, stopper'],
  ],

  '1x (?) 1M (?)': [
    ['4M', 'game', '19-23 support, 4+ M'],
    ['2M', 'raise', '12-15 support, 4+ M'],
    ['3M', 'invite', '16-18 support, 4+ M'],
  ],
  '1x (?) 1y (?)': [
    ['1H', 'new-suit', '12-18 points, 4+ H'],
    ['1S', 'new-suit', '12-18 points, 4+ S'],
    ['1NT', 'notrump', '12-14 hcp, balanced'],
    ['2NT', 'notrump', '18-19 hcp, balanced'],
    ['2x', 'rebid', '12-15 points, 6+ x'],
    ['3x', 'invite', '16-18 points, 6+ x'],
    ['+z', 'jump-shift', '19+ points, 4+ z, 4+ x, forcing to game'],
    ['2z<', 'new-suit', '12-18 points, 4+ z, 4+ x'],
    ['2z>', 'reverse', '17+ points, 4+ z, 5+ x, forcing'],
    ['2y', 'raise', '12-15 support, 4+ y'],
    ['2x', 'rebid', '12-16 points, 5+ x'],
    ['1NT', 'notrump', '12-14 hcp'],
  ],
  '1x 1NT': [
    ['2z<', 'new-suit', '12-18 points, 4+ z, 5+ x'],
    ['2x', 'rebid', '12-15 points, 6+ x'],
    ['3x', 'invite', '16-18 points, 6+ x'],
  ],

  '(1x)': [
    ['1NT', 'notrump', '15-18 hcp, balanced, stopper'],
    ['X', 'takeout', '18+ hcp, forcing'],
    ['1y', 'overcall', '8-17 hcp, 5+ y, longest y'],
    ['y', 'overcall', '12-19 points, 5+ y, longest y, good y'],
    ['X', 'takeout', '12+ hcp, 2- theirs, 3+ unbid, forcing'],
    ['+y', 'preempt', '5-10 hcp, 6+ y, good y'],
    ['pass', 'nothing', '17- hcp'],
  ],
  '(1NT)': [
    ['X', 'penalty', '16+ hcp'],
    ['2y', 'overcall', '9-15 hcp, 6+ y'],
  ],
  '@theirs': [
    ['1NT', 'notrump', '15-18 hcp, balanced, stopper'],
    ['2NT', 'notrump', '16-19 hcp, balanced, stopper'],
    ['1y', 'overcall', '9-17 hcp, 5+ y, longest y'],
    ['2y', 'overcall', '12-19 points, 5+ y, longest y, good y'],
    ['3y', 'overcall', '14-20 points, 6+ y, good y'],
    ['X', 'takeout', '13+ hcp, 2- theirs, 3+ unbid, forcing'],
    ['3NT', 'game', '17+ hcp, stopper'],
    ['4M', 'overcall', '16+ points, 6+ M, good M'],
  ],
  '@overcall 1M': [
    ['4M', 'game', '15+ support, 3+ M'],
    ['3M', 'invite', '12-14 support, 3+ M'],
    ['4M', 'game', '8+ support, 5+ M'],
    ['2M', 'raise', '8-11 support, 3+ M'],
  ],
  '@takeout': [
    ['4M', 'game', '12+ points, 4+ M'],
    ['+M', 'invite', '9-11 points, 4+ M'],
    ['3NT', 'game', '13+ hcp, stopper'],
    ['M', 'answer', '11- points, 4+ M'],
    ['1NT', 'notrump', '6-10 hcp, stopper'],
    ['2NT', 'invite', '11-12 hcp, stopper'],
    ['m', 'answer', '4+ m, longest m'],
    ['y', 'answer', '3+ y'],
  ],

  '@blackwood': [
    ['5C', 'aces', '0 aces'],
    ['5D', 'aces', '1 aces'],
    ['5H', 'aces', '2 aces'],
    ['5S', 'aces', '3 aces'],
    ['5C', 'aces', '4 aces'],
  ],
};
