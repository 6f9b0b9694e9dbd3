// Made-up hands in the words of PokerStars, for the tests and the benchmark.

export const CASH = `PokerStars Hand #11:  Hold'em No Limit (€0.05/€0.10 EUR) - 2021/03/04 9:05:06 CET [2021/03/04 3:05:06 ET]
Table 'Oak' 6-max Seat #1 is the button
Seat 1: Ann (€10.10 in chips)
Seat 2: Ann: folds (€20 in chips)
Seat 3: Cy (€8.30 in chips)
Seat 5: Di (€10 in chips)
Seat 6: Ed (€10 in chips) is sitting out
Ann: folds: posts small blind €0.05
Cy: posts big blind €0.10
Di: posts small & big blinds €0.15
*** HOLE CARDS ***
Dealt to Ann [As Ah]
Di: checks
Ann: raises €0.30 to €0.40
Di said, "Ann: folds"
Ann: folds: folds
Cy: calls €0.30
Di: folds
*** FLOP *** [Kd 7c 2d]
Cy: checks
Ann: bets €0.70
Cy: calls €0.70
*** TURN *** [Kd 7c 2d] [3c]
Cy: bets €7.20 and is all-in
Ann: calls €7.20
*** RIVER *** [Kd 7c 2d 3c] [9h]
*** SHOW DOWN ***
Cy: shows [Ks Kh] (three of a kind, Kings)
Ann: shows [As Ah] (a pair of Aces)
Cy collected €16.04 from pot
*** SUMMARY ***
Total pot €16.80 | Rake €0.76
Board [Kd 7c 2d 3c 9h]
Seat 1: Ann (button) showed [As Ah] and lost with a pair of Aces
Seat 3: Cy (big blind) showed [Ks Kh] and won (€16.04) with three of a kind, Kings
`;

export const TOURNAMENT = `PokerStars Hand #12: Tournament #77, $1.00+$0.10 USD Hold'em No Limit - Level IV (50/100) - 2021/03/04 10:00:00 ET
Table '77 1' 9-max Seat #4 is the button
Seat 1: Ann (1,500 in chips, $0.50 bounty)
Seat 2: Bo (70 in chips, $0.50 bounty)
Seat 3: Cy (900 in chips) out of hand (moved from another table into small blind)
Seat 4: Di (2000 in chips, $0.50 bounty) is sitting out
Ann: posts the ante 10
Bo: posts the ante 10
Di: posts the ante 10
Ann: posts small blind 50
Bo: posts big blind 60 and is all-in
*** HOLE CARDS ***
Dealt to Ann [Qs Qh]
Di: folds
Ann: calls 10
*** FLOP *** [Kd 7c 2d]
*** TURN *** [Kd 7c 2d] [3c]
*** RIVER *** [Kd 7c 2d 3c] [9h]
*** SHOW DOWN ***
Ann: shows [Qs Qh] (a pair of Queens)
Bo: shows [Jd Th] (high card King)
Ann collected 150 from pot
Ann wins the $0.50 bounty for eliminating Bo
Bo finished the tournament in 4th place
*** SUMMARY ***
Total pot 150 | Rake 0
`;

export const STEAL = `PokerStars Zoom Hand #13:  Omaha Hi/Lo Pot Limit (€0.05/€0.10) - 2021/03/04 10:00:00 ET
Table 'Elm' 6-max Seat #2 is the button
Seat 1: Cy (€10 in chips)
Seat 2: Ann (€10 in chips)
Ann: posts small blind €0.05
Cy: posts big blind €0.10
*** HOLE CARDS ***
Ann: raises €0.20 to €0.30
Cy: folds
Uncalled bet (€0.20) returned to Ann
Ann collected €0.20 from pot
Ann: doesn't show hand
*** SUMMARY ***
Total pot €0.20 | Rake €0
`;

export const GG = `Poker Hand #RC14: Hold'em No Limit ($0.5/$1) - 2024/05/06 07:08:09
Table 'Ash' 6-max Seat #3 is the button
Seat 1: Ann ($50 in chips)
Seat 2: Bo ($80 in chips)
Seat 3: Cy ($100 in chips)
Cash Drop to Pot : total $10
Ann: posts small blind $0.5
Bo: posts big blind $1
Cy: straddle $2
*** HOLE CARDS ***
Dealt to Ann [As Ah]
Dealt to Bo${' '}
Dealt to Cy${' '}
Ann: raises $48 to $50 and is all-in
Bo: calls $49
Cy: folds
Ann: shows [As Ah] (Pair of Aces)
Bo: shows [Ks Kh] (Pair of Kings)
*** FLOP *** [Qd 7c 2d]
Ann: Chooses to EV Cashout
*** TURN *** [Qd 7c 2d] [3c]
*** RIVER *** [Qd 7c 2d 3c] [9h]
Ann: Pays Cashout Risk ($9.5)
*** SHOWDOWN ***
Ann collected $108 from pot
*** SUMMARY ***
Total pot $112 | Rake $3 | Jackpot $1 | Bingo $0 | Fortune $0 | Tax $0
Board [Qd 7c 2d 3c 9h]
`;
