/** Two made-up hands, so that the replayer has something to show. */
export const SAMPLE_HISTORY = `[1]
variant = 'NT'
antes = [0, 0, 0, 0]
blinds_or_straddles = [5, 10, 0, 0]
min_bet = 10
starting_stacks = [1000, 240, 860, 1200]
actions = [
  'd dh p1 8c3d', 'd dh p2 7h7c', 'd dh p3 AsKs', 'd dh p4 QdQc',
  'p3 cbr 30', 'p4 cbr 90', 'p1 f', 'p2 cbr 240 # The short stack moves in', 'p3 cc', 'p4 cc',
  'd db Ts7s2h', 'p3 cc', 'p4 cbr 300', 'p3 cbr 620 # Two overcards and the nut flush draw', 'p4 cc',
  'p3 sm -', 'p4 sm -', 'p2 sm -', 'd db Kd', 'd db 4c',
]

[2]
variant = 'FR'
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [300, 300, 300]
actions = [
  'd dh p1 As4d6c', 'd dh p2 9h9cKd', 'd dh p3 2c3h7s', 'p2 pb', 'p3 cbr 10', 'p1 cc', 'p2 f',
  'd dh p1 Jh', 'd dh p3 8d', 'p3 cbr 10', 'p1 cc', 'd dh p1 2s', 'd dh p3 Qc', 'p1 cbr 20', 'p3 cc',
  'd dh p1 8h', 'd dh p3 5d', 'p1 cbr 20', 'p3 cc', 'd dh p1 3c', 'd dh p3 Tc', 'p1 cbr 20', 'p3 cc',
  'p1 sm -', 'p3 sm',
]
`;
