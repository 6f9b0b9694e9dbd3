import { iconOf, type Card } from '@cards/deck';
import type { CardGame, Counter, TableView } from '@cards/flow';
import type { Badge, CardDetail, CardDetails } from '@cards/layout/svelte';
import type { LoggedEvent, Say } from '@parlour/core';
import { isAt, type LaidTable, type Lying } from './laid-table.js';
import type { Picking } from './picking.svelte.js';

interface Showing {
  readonly laid: LaidTable;
  readonly look: CardGame['look'];
  readonly changed: TableView['changed'] | undefined;
  readonly asking: Card | null | undefined;
  readonly log: readonly LoggedEvent[];
  readonly picking: Picking;
  readonly hand: string;
  /** A move to point out. */
  readonly hint: unknown;
  readonly say: Say;
}

function plainCounters(state: Readonly<Record<string, unknown>>, { set }: CardGame['look']): Counter[] {
  return Object.entries(state).flatMap(([name, value]): Counter[] => {
    if (!value || typeof value === 'object' || name === 'sideways') return [];
    const label = value === true ? name : { phrase: 'board.counter', name, value: String(value) };
    if (iconOf(set, name)) return [{ icon: name, text: value === true ? '' : String(value), label }];
    return [{ text: typeof value === 'string' ? value : label, label }];
  });
}

export function badgesOf({ mark, isRemembered }: Lying, look: CardGame['look'], say: Say): Badge[] {
  if (isRemembered) return [{ text: '', icon: 'eye', label: say('board.seen') }];
  const counters = mark?.state
    ? (look.counters?.(mark.state as never) ?? plainCounters(mark.state, look))
    : [];
  return counters
    .filter((one) => one !== false)
    .map(({ text = '', label = text, ...rest }) => ({ ...rest, text: say(text), label: say(label) }));
}

/** Of the cards in a trick, the one that was played first. */
function ledCard({ laid, look, log }: Showing): Card | undefined {
  const trick = Object.entries(laid.piles).flatMap(([name, cards]) =>
    look.kinds[name] === 'played' ? cards : [],
  );
  const playedAt = (card: Card | null): number =>
    log.findLastIndex(
      ({ event }) => event.kind === 'played' && (event.cards as unknown[] | undefined)?.includes(card),
    );
  const times = trick.map(playedAt);
  return times.includes(-1) ? undefined : (trick[times.indexOf(Math.min(...times))] ?? undefined);
}

/** The badges and marks of every card that is drawn. */
export function detailsOf(showing: Showing): CardDetails {
  const { laid, look, changed, asking, picking, hand, hint, say } = showing;
  const led = ledCard(showing);
  const isInPlay = ({ pile }: Lying): boolean =>
    ['spread', 'field', 'played'].includes(look.kinds[pile] ?? '');
  const asker = asking
    ? Object.values(laid.spaces)
        .flat()
        .findLast((one) => one.card === asking && isInPlay(one))
    : undefined;
  const { pointed, several } = picking;

  const hinted = new Set<Lying | undefined>();
  for (const spot of hint === undefined ? [] : picking.spotsOf(hint)) {
    const isWhole = 'pile' in spot && (spot.card ?? spot.index) === undefined;
    hinted.add(
      Object.values(laid.spaces)
        .flat()
        .findLast((one) => !hinted.has(one) && (isWhole ? one.pile === spot.pile : isAt(spot, one))),
    );
  }

  function detailOf(one: Lying, space: string, at: number, isTop: boolean): CardDetail {
    const isHere = (place: { space: string; at: number }): boolean =>
      place.space === space && place.at === at;
    const offered = picking.onTable.find(({ places }) => places.some(isHere));
    const isPointed = pointed?.place !== undefined && isHere(pointed.place);
    const isTaken =
      offered ?? (isTop && picking.touches.some(({ from, index }) => from === space && index === undefined));
    const badges = badgesOf(one, look, say);
    if (one.card === led && look.kinds[one.pile] === 'played') badges.push({ text: say('board.led') });
    if (offered?.turn && several?.isOrdered)
      badges.push({ text: say('board.place', { count: offered.turn }) });
    if (hinted.has(one)) badges.push({ text: say('board.hint'), colour: '#1459c7' });
    // In a hand of plain cards, it is enough to shade the others.
    const isMarked = isTaken && (space !== hand || look.set || pointed);
    const isRefused = isTop && space !== one.pile && picking.refusalOf(one);
    return {
      join: one.join,
      badges,
      changed: one.card ? changed?.[one.card] : undefined,
      isSideways: one.mark?.state?.sideways === true,
      isSelected: isPointed || !!offered?.turn,
      mark:
        isPointed || hinted.has(one)
          ? 'highlight'
          : isMarked
            ? 'offered'
            : one === asker
              ? 'asking'
              : isRefused
                ? 'dim'
                : undefined,
    };
  }
  return Object.fromEntries(
    Object.entries(laid.spaces).map(([space, cards]) => [
      space,
      cards.map((one, at) =>
        space !== one.pile && at < cards.length - 1
          ? undefined
          : detailOf(one, space, at, at === cards.length - 1),
      ),
    ]),
  );
}
