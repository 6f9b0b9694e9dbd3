import { shuffle, type Card } from '@cards/deck';
import type { Seat } from '@parlour/core';
import type { Draft } from './draft.js';
import { copy } from './json.js';
import { mistake } from './mistakes.js';
import { scoresSince } from './scores.js';
import { dealSecrets } from './secrets.js';

const SCORING_TIME = 2600;

/** Lays the pack out as a deal starts: each pile's `start`, and the rest in the stock. */
export function layOut(table: Draft): void {
  const { plan, pack, places, lists, random } = table;
  const left = [...pack.listed];
  const starts = places.map(({ plan: { start, name } }) =>
    Object.entries(typeof start === 'object' ? start : {}).flatMap(([card, count]) =>
      Array.from({ length: count }, (): Card => {
        const at = left.indexOf(pack.plain(card));
        if (at < 0)
          throw mistake(
            `piles.${name}.start`,
            `there are too few of '${card}' for ${table.seats.length} seats`,
          );
        return left.splice(at, 1)[0]!;
      }),
    ),
  );
  const rest = places.findIndex(({ plan: { start } }) => start === 'rest');
  starts[rest >= 0 ? rest : table.idOf('stock')] = left;

  [table.marks, table.stalls, table.out] = [{}, {}, []];
  places.forEach(({ name, plan: { kind, keepsState }, seenBy }, id) => {
    const isShuffled = seenBy === 0 || (name === 'stock' && kind !== 'box' && kind !== 'market');
    const cards = isShuffled ? shuffle(starts[id]!, random) : starts[id]!;
    const marked = (card: Card): Card =>
      table.mark(card, { serial: ++table.serial, state: copy({ ...plan.rules.cardState }) });
    lists[id] = keepsState ? cards.map(marked) : cards;
    if (kind === 'market') table.stalls = { ...table.stalls, [name]: [...new Set(cards)] };
  });
  table.secrets = dealSecrets(plan.rules.secrets, table.seats.length, random);
  table.witnesses?.startAfresh();
}

export function freshVars(table: Draft): object {
  const { vars = {} } = table.plan.rules;
  return typeof vars === 'function' ? vars(table.seats) : copy(vars);
}

export function beginDeal(table: Draft, dealerOf?: (table: Draft) => Seat): void {
  table.direction = 1;
  if (table.deals > 0) {
    table.dealer = dealerOf?.(table) ?? table.nextTo(table.dealer);
    layOut(table);
    const names = [...((table.plan.rules.keep as string[] | undefined) ?? []), ...table.stack.scopedNames()];
    const kept = Object.entries(table.vars).filter(([name]) => names.includes(name));
    table.vars = { ...freshVars(table), ...Object.fromEntries(kept) };
    table.setDeal = undefined;
  }
  table.say('dealt', { seat: table.dealer, number: table.deals + 1 });
}

export function finishDeal(table: Draft): void {
  table.tally = table.totals;
  table.deals++;
  if (!table.plan.rules.scoring) return;
  const scores = scoresSince(table.scores, table.tally);
  table.scores = [...table.scores, scores];
  if (!table.news) return;
  const sides = scores.map((points, side) => ({
    points,
    seats: table.seats.filter((seat) => table.sideOf(seat) === side),
  }));
  table.show('deal-scored', { number: table.deals, sides }, SCORING_TIME);
}
