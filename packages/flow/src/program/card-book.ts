import { faceOf, type Card, type CardSet } from '@cards/deck';
import type { Seat } from '@parlour/core';
import { suggestion } from '@parlour/core/internal';
import type { Draft } from '../draft.js';
import { checkFunctions, checkKeys, checkOneOf, mistake } from '../mistakes.js';
import type { CardRules } from '../rules.js';
import type { Frame } from '../state.js';
import type { Effects, Question, Trigger } from '../steps.js';
import type { TableEvent } from '../table.js';
import { effect, keep } from './calls.js';
import { Called, Compiler } from './compile.js';
import type { Block, Call } from './stack.js';

/** A trigger that is waiting for its turn. */
interface Listener {
  /** Its place among the event's triggers. */
  readonly trigger: number;
  readonly seat: Seat;
  readonly card: Card | null;
}

interface Happening {
  readonly event: TableEvent;
  readonly listeners: readonly Listener[];
  readonly isCancelled: boolean;
}

interface ReadyTrigger extends Omit<Trigger<Draft>, 'do'> {
  /** Undefined for the game's own, and for the question that offers the reactions in a pile. */
  readonly face?: Card;
  readonly block: Block;
}

type Lasting = (table: Draft, value: number, card: Card) => number;

const NO_STEPS: Block = [];

function isFor({ to = 'you' }: ReadyTrigger, event: TableEvent, card: Card, owner: Seat): boolean {
  if (to === 'this') return event.card === card;
  return to === 'anyone' || (event.seat === owner) === (to === 'you');
}

function asSource<Result>(table: Draft, card: Card, owner: Seat, read: () => Result): Result {
  const outer = table.source;
  table.source = { card, owner };
  const result = read();
  table.source = outer;
  return result;
}

/** Rules may call a card by its id or by its name, as a spreadsheet has it. */
function idsByName(set: CardSet | undefined, faces: readonly Card[]): ReadonlyMap<string, Card> {
  const ids = set?.fields ? Object.keys(set.fields) : faces;
  return new Map([
    ...ids.map((id) => [set?.name(id) ?? id, id] as const),
    ...ids.map((id) => [id, id] as const),
  ]);
}

function byId<Value>(
  effects: Readonly<Record<string, Value>>,
  known: ReadonlyMap<string, Card>,
): Record<Card, Value> {
  const found: Record<Card, Value> = Object.create(null);
  for (const [name, effect] of Object.entries(effects)) {
    const id = known.get(name);
    if (id === undefined)
      throw mistake('effects', `there is no card '${name}'${suggestion(name, known.keys())}`);
    if (id in found) throw mistake('effects', `the card '${id}' is listed twice`);
    found[id] = effect;
  }
  return found;
}

/** What a game's cards do: their effects, their triggers, and what they change while in play. */
export class CardBook {
  readonly compiler = new Compiler(this);
  /** The frame that runs the events which a step has emitted. */
  readonly emitted: Call;
  /** Each card's id, by that id and by its name. */
  readonly ids: ReadonlyMap<string, Card>;
  readonly #plays = new Map<Card, Block>();
  readonly #triggers = new Map<string, ReadyTrigger[]>();
  readonly #lasting = new Map<string, Map<Card, Lasting>>();

  constructor(rules: CardRules, set: CardSet | undefined, faces: readonly Card[], piles: readonly string[]) {
    const { triggers = [] } = rules;
    this.ids = idsByName(set, faces);
    const effects = byId(rules.effects ?? {}, this.ids);
    triggers.forEach((trigger, at) => this.#addTrigger(trigger as never, `triggers[${at}]`, piles));
    for (const face of faces) {
      if (effects[face]) checkKeys(effects[face], ['play', 'triggers', 'lasting'], `effects.${face}`);
      const own = { ...set?.fields?.[face], ...effects[face] } as Effects<Draft>;
      const place = `${effects[face] ? 'effects' : 'cards'}.${face}`;
      if (own.play !== undefined) this.#plays.set(face, this.compiler.block(own.play, `${place}.play`));
      own.triggers?.forEach((trigger, at) =>
        this.#addTrigger(trigger, `${place}.triggers[${at}]`, piles, face),
      );
      checkFunctions(own.lasting ?? {}, Object.keys(own.lasting ?? {}), `${place}.lasting`);
      for (const [name, change] of Object.entries(own.lasting ?? {}))
        this.#lasting.set(name, (this.#lasting.get(name) ?? new Map()).set(face, change));
    }

    const next = this.happening(({ stack: { frames } }) => {
      const { value, count } = frames.at(-2)!;
      return (value as TableEvent[])[count]!;
    }, NO_STEPS);
    const block = this.compiler.block(new Called(next), 'an emitted event');
    this.emitted = { enter: (_, { value, count }) => count < (value as unknown[]).length, body: () => block };
  }

  /** The fields and rules that some card in play changes. */
  changedAt({ inPlay, lists }: Draft): string[] {
    const isChanged = (changes: Map<Card, Lasting>): boolean =>
      inPlay.some((id) => lists[id]!.some((card) => changes.has(faceOf(card))));
    return [...this.#lasting].filter(([, changes]) => isChanged(changes)).map(([name]) => name);
  }

  playOf(card: Card): Block {
    return this.#plays.get(faceOf(card)) ?? NO_STEPS;
  }

  hasTriggers(name: string): boolean {
    return this.#triggers.has(name);
  }

  /** A number, changed by each card in play in turn. */
  adjust(table: Draft, name: string, usual: number, subject: Card): number {
    const changes = this.#lasting.get(name);
    let value = usual;
    if (!changes) return value;
    const { source } = table;
    for (const id of table.inPlay) {
      for (const card of table.lists[id]!) {
        const change = changes.get(table.pack.copiesOf(card).face);
        if (!change || table.marks[card]?.turned) continue;
        table.source = { card, owner: table.places[id]!.owner ?? table.seat };
        value = change(table, value, subject);
      }
    }
    table.source = source;
    return value;
  }

  /** An event's frame. It makes a pass for each trigger, and a last one for the steps that they lead up to. */
  happening(eventOf: (table: Draft) => TableEvent, steps: Block): Call {
    const invent = (table: Draft, frame: Frame): void =>
      keep(table, frame, (): Happening => {
        const event = eventOf(table);
        return { event, listeners: this.#listenersTo(table, event), isCancelled: false };
      });
    const triggerOf = ({ event }: Happening, { trigger }: Listener): ReadyTrigger =>
      this.#triggers.get(event.name)![trigger]!;
    return {
      role: 'event',
      invent,
      playing({ value, count }) {
        const listener = (value as Happening | null)?.listeners[count];
        return listener?.card ? { card: listener.card, owner: listener.seat } : undefined;
      },
      body({ value, count }) {
        const listener = (value as Happening).listeners[count];
        return listener ? triggerOf(value as Happening, listener).block : steps;
      },
      enter(table, frame) {
        if (frame.value === null) invent(table, frame);
        const happening = frame.value as Happening;
        const { event, listeners, isCancelled } = happening;
        for (; !isCancelled && frame.count < listeners.length; frame.count++) {
          const { card, seat } = listeners[frame.count]!;
          const trigger = triggerOf(happening, listeners[frame.count]!);
          const hasLeft = card !== null && trigger.to !== 'this' && table.placeOf(card) < 0;
          frame.seat = table.seat = seat;
          if (!hasLeft && (trigger.if?.(table) ?? true)) return true;
        }
        frame.seat = event.seat;
        return !isCancelled && frame.count === listeners.length;
      },
    };
  }

  /** The game's own; those of the event's card; then seat by seat from the one in turn: cards in play, and reactions. */
  #listenersTo(table: Draft, event: TableEvent): Listener[] {
    const triggers = this.#triggers.get(event.name);
    const listeners: Listener[] = [];
    if (!triggers) return listeners;
    const add = (seat: Seat, card: Card | null, test: (trigger: ReadyTrigger) => boolean): void =>
      triggers.forEach((one, trigger) => test(one) && listeners.push({ trigger, seat, card }));

    add(event.seat, null, ({ face, from }) => !face && !from);
    if (event.card !== undefined)
      add(
        event.seat,
        event.card,
        ({ face, to, from }) => !from && to === 'this' && face === faceOf(event.card!),
      );
    for (const places of table.seats) {
      const seat = table.nextTo(table.inTurn, places);
      if (table.out.includes(seat)) continue;
      table.inPlay.forEach((id) => {
        for (const card of (table.places[id]!.owner ?? table.inTurn) === seat ? table.lists[id]! : []) {
          if (table.marks[card]?.turned) continue;
          const { face } = table.pack.copiesOf(card);
          add(
            seat,
            card,
            (one) => one.face === face && !one.from && one.to !== 'this' && isFor(one, event, card, seat),
          );
        }
      });
      const couldReact = (pile: string): boolean =>
        triggers.some((one) => one.face && one.from === pile && isFor(one, event, one.face, seat));
      add(seat, null, ({ face, from }) => !face && from !== undefined && couldReact(from));
    }
    return listeners;
  }

  #addTrigger(trigger: Trigger<Draft>, place: string, piles: readonly string[], face?: Card): void {
    checkKeys(trigger, face ? ['when', 'to', 'from', 'if', 'do'] : ['when', 'if', 'do'], place);
    const { when, from, to } = trigger;
    if (typeof when !== 'string') throw mistake(place, "'when' must name an event");
    checkOneOf(to, ['this', 'you', 'others', 'anyone'], place, "'to'");
    checkOneOf(from, piles, place, "'from'");
    checkFunctions(trigger, ['if'], place);
    const all = this.#triggers.get(when) ?? [];
    this.#triggers.set(when, all);
    if (from && !all.some((one) => one.from === from))
      all.push({ when, from, block: this.compiler.block(this.#offerOfReactions(when, from), place) });
    all.push({ when, from, to, if: trigger.if, face, block: this.compiler.block(trigger.do, `${place}.do`) });
  }

  #offerOfReactions(when: string, from: string): Question<Draft> {
    const reactionOf = (card: Card): ReadyTrigger | undefined =>
      this.#triggers.get(when)!.find((one) => one.from === from && one.face === faceOf(card));
    function canReact(table: Draft, card: Card): boolean {
      const [reaction, { event, seat }] = [reactionOf(card), table];
      if (!reaction || !isFor(reaction, event, card, seat)) return false;
      return asSource(table, card, seat, () => reaction.if?.(table) ?? true);
    }
    return {
      ask: 'ask.react',
      choices: [
        {
          card: from,
          reveal: true,
          rules: [{ only: canReact, because: 'That card does not answer this' }],
          then: (card) =>
            new Called(effect(card, undefined, () => reactionOf(card)?.block ?? NO_STEPS)) as never,
        },
      ],
      pass: 'answer.no-reaction',
      advice: (_, moves) => moves[0],
    };
  }
}
