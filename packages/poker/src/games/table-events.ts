import type { GameEvent, Step, Viewer } from '@parlour/core';
import { viewHand } from '../dealer/view.js';
import { actionEvent, awardEvents } from './commentary.js';
import type { TableMove, TableState } from './table-state.js';

const SHOWDOWN_PAUSE = 3000;

function opening({ before, after }: Step<TableState, TableMove>, viewer: Viewer): GameEvent[] {
  const rebuys = after.bought.flatMap((chips, seat) =>
    chips > before.bought[seat]! ? [{ kind: 'bought-in', seat, chips: chips - before.bought[seat]! }] : [],
  );
  const own = viewer === 'spectator' ? undefined : after.hand.players[after.order.indexOf(viewer)];
  const cards = own ? [{ kind: 'cards-dealt', seat: viewer, cards: own.cards }] : [];
  return [...rebuys, { kind: 'hand-started', number: after.number }, ...cards];
}

function ending({ hand, order, options, waiting }: TableState, viewer: Viewer): GameEvent[] {
  const view = viewHand(hand, viewer === 'spectator' ? viewer : order.indexOf(viewer));
  const broke =
    options.format === 'cash' ? [] : order.filter((_, player) => hand.players[player]!.stack === 0);
  const events: GameEvent[] = [
    ...awardEvents(view, hand.variant, order),
    ...broke.map((seat) => ({ kind: 'knocked-out', seat })),
  ];
  // A player looks for as long as they like before saying `next`. Someone who only watches has no such say.
  if (!waiting.includes(viewer as number) && hand.players.some(({ shown }) => shown))
    events.push({ ...events.pop()!, pause: SHOWDOWN_PAUSE });
  return events;
}

export function tableEvents(step: Step<TableState, TableMove>, viewer: Viewer): GameEvent[] {
  const { before, after } = step;
  const isNewHand = after.number !== before.number;
  if (before.hand.phase === 'over' && !isNewHand) return [];
  const { log, variant, phase } = after.hand;
  const events = isNewHand ? opening(step, viewer) : [];
  const earlier = viewHand(before.hand, 'spectator');
  for (let index = isNewHand ? 0 : before.hand.log.length; index < log.length; index++)
    if (log[index]!.kind !== 'deal')
      events.push(actionEvent(log.slice(0, index + 1), variant, earlier, after.order));
  return phase === 'over' ? [...events, ...ending(after, viewer)] : events;
}
