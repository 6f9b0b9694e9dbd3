import { Runouts } from './runouts.js';
import { listRanges, overlap, type Holding, type Spot } from './spot.js';
import { stabiliser, type Renaming } from './symmetry.js';
import { addSplit, emptyTally, type Part } from './tally.js';

/** Exact equity, one choice of hands at a time. Choices that differ only in the names of suits count once. */
export function byMatchups(spot: Spot, symmetries: readonly Renaming[]): Part {
  const ranges = listRanges(spot);
  const runouts = new Runouts(spot);
  const hands: Holding[] = [];

  return (index, parts) => {
    const tally = emptyTally(ranges.length);
    // The choices of the first few players are numbered, and dealt round the parts.
    let numbered = 0;
    let choices = 1;
    while (numbered < ranges.length && choices < 64 * parts) choices *= ranges[numbered++]!.length;

    function seat(player: number, choice: number, group: readonly Renaming[], weight: number): void {
      const range = ranges[player];
      if (!range) {
        runouts.count(hands);
        const copies = symmetries.length / group.length;
        for (let winners = 1; winners < runouts.boards.length; winners++) {
          const deals = runouts.boards[winners]! * copies;
          tally.deals += deals;
          if (!spot.isHighLow) tally.weights[winners]! += deals * weight;
          else if (deals > 0) addSplit(tally, winners % (1 << player), winners >> player, deals * weight);
        }
        return;
      }
      const first = player < numbered ? choice % range.length : 0;
      const end = player < numbered ? first + 1 : range.length;
      for (let place = first; place < end; place++) {
        const hand = (hands[player] = range[place]!);
        let earlier = 0;
        while (!overlap(hand, hands[earlier]!)) earlier++;
        const kept = earlier === player && stabiliser(hand.cards, group);
        if (kept) seat(player + 1, Math.floor(choice / range.length), kept, weight * hand.weight);
      }
    }

    for (let choice = index; choice < choices; choice += parts) seat(0, choice, symmetries, 1);
    return tally;
  };
}
