import type { TableView } from '@cards/poker/games';
import { formatAction, writeHistory } from '@cards/poker/history';

/** A finished hand as PHH, with just the cards that this viewer saw. `hero` is the viewer's place in the hand. */
export function historyOfTable(
  { variant, blinds, stacks, hand, log, number }: TableView,
  names: readonly string[],
  hero: number,
): string {
  const deals = hand.players.map(
    ({ cards }, player) => `d dh p${player + 1} ${cards.map((card) => card ?? '??').join('')}`,
  );
  const fields = {
    variant,
    antes: stacks.map(() => 0),
    blinds_or_straddles: stacks.map((_, player) => blinds[player] ?? 0),
    min_bet: blinds[1],
    starting_stacks: stacks,
    actions: [...deals, ...log.map(formatAction)],
    finishing_stacks: hand.players.map(({ stack }) => stack),
    players: names,
    hand: number,
    _hero: hero + 1,
  };
  return writeHistory({ name: String(number), fields });
}
