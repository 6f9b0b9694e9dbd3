import type { Card } from '@cards/deck';
import type { Choice, Spot } from '@parlour/core';
import { distinct } from '../distinct.js';
import type { Draft } from '../draft.js';
import { isObject } from '../mistakes.js';
import { EVERYBODY, type Answer, type FlowMove, type Reply, type Target, type Viewers } from '../state.js';
import { valueOf, type TakeCard } from '../steps.js';
import type { Verdict } from './offer.js';
import { isOnePile, PileName } from './pile-name.js';
import { isTexts, NOT_YOURS, Taking, type Pick } from './taking.js';

/** A card that might be taken. */
interface Candidate {
  /** What a move calls it: its name, with its pile if that is needed, or its place if it is hidden. */
  readonly word: string;
  readonly id: number;
  readonly at: number;
  readonly card: Card;
  readonly isBlind: boolean;
  readonly refusal: string | undefined;
  readonly targets: readonly Target[] | undefined;
}

/** Marked cards that nothing but their numbers tells apart have the same key. */
function likenessOf(table: Draft, card: Target): unknown {
  const mark = table.hasMarks ? table.marks[card] : undefined;
  if (!mark || typeof card === 'number') return card;
  const { plain } = table.pack.copiesOf(card);
  const hasTwin = table.lists[table.placeOf(card)]?.some(
    (other) => other !== card && table.pack.plain(other) === plain,
  );
  if (hasTwin === false || table.attachedTo(card).length > 0) return card;
  return JSON.stringify([plain, table.placeOf(card), mark.state, mark.on, mark.turned]);
}

function unlike<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const keys = new Set();
  return items.filter((item) => keys.size < keys.add(keyOf(item)).size);
}

export class CardOffer extends Taking<TakeCard<Draft, string>> {
  readonly shape = 'text';
  readonly #piles = this.spec.card;
  readonly #source = new PileName(this.#piles);
  readonly #hasTargets = this.spec.target !== undefined;
  readonly #canRunOut = this.rules.some(({ isStrict }) => isStrict);

  sources(table: Draft): readonly number[] {
    const piles = valueOf(this.#piles, table);
    return isOnePile(piles) ? [table.idOf(piles)] : [...new Set(piles.map((ref) => table.idOf(ref)))];
  }

  protected get appearance(): readonly unknown[] {
    return [this.#piles];
  }

  answers(table: Draft): readonly Answer[] {
    const id = this.#plainSource(table);
    if (id >= 0) {
      const cards = this.cardsOf(table, id);
      const allowed = this.allowed(table, table.pack.hasCopies ? distinct(cards) : cards);
      return table.hasMarks ? unlike(allowed, (card) => likenessOf(table, card)) : allowed;
    }
    const open = this.#candidates(table).filter(({ refusal }) => refusal === undefined);
    const keyOf = ({ word, id, card, isBlind }: Candidate): unknown =>
      !isBlind
        ? word === card
          ? likenessOf(table, card)
          : `${id} ${likenessOf(table, card)}`
        : this.keepsOrder(table, id)
          ? word
          : id;
    return unlike(open, keyOf).flatMap(({ word, targets }): Answer[] =>
      targets
        ? unlike(targets, (one) => likenessOf(table, one)).map((target) => ({ card: word, target }))
        : [word],
    );
  }

  override hasAnswer(table: Draft): boolean {
    const id = this.#plainSource(table);
    if (id < 0) return this.#candidates(table).some(({ refusal }) => refusal === undefined);
    if (!this.#canRunOut) return table.lists[id]!.length > 0;
    return this.anyAllowed(table, distinct(table.cardsAt(id)));
  }

  judge(table: Draft, given: unknown): Verdict {
    const hasTarget = isObject(given) && Object.keys(given).sort().join() === 'card,target';
    const word = hasTarget ? given.card : isTexts(given) && given.length === 1 ? given[0] : given;
    if (typeof word !== 'string') return undefined;
    const id = hasTarget ? -1 : this.#plainSource(table);
    if (id >= 0) return this.#judgeNamed(table, id, word);

    const candidate = this.#named(table, word);
    if (!candidate) return table.pack.has(word) ? NOT_YOURS : undefined;
    const { refusal, targets } = candidate;
    if (refusal !== undefined) return refusal;
    if (!targets) return hasTarget ? 'That card takes no target' : { answer: candidate.word };
    if (!hasTarget) return 'That card needs a target';
    const target = given.target as Target;
    return targets.includes(target)
      ? { answer: { card: candidate.word, target } }
      : 'That can’t be its target';
  }

  describe(table: Draft): Choice<FlowMove> {
    const label = this.labelAt(table);
    const id = this.#plainSource(table);
    if (id >= 0) {
      const refused = {};
      const cards = this.allowed(table, distinct(this.cardsOf(table, id)), refused);
      const to = this.to && table.places[table.idOf(valueOf(this.to, table))]!.name;
      return { kind: 'cards', from: table.places[id]!.name, to, cards, refused, label, name: this.name };
    }
    const spotOf = ({ id: from, at, card, isBlind }: Candidate): Spot => ({
      pile: table.places[from]!.name,
      ...(isBlind ? { index: at } : { card }),
    });
    const all = unlike(this.#candidates(table), ({ word }) => word);
    const ways = all.flatMap((one) => {
      if (one.refusal !== undefined) return [];
      if (!one.targets) return [{ spots: [spotOf(one)], move: this.moveOf(one.word) }];
      return one.targets.map((target) => ({
        spots: [spotOf(one), this.#spotOfTarget(table, target)],
        move: this.moveOf({ card: one.word, target }),
      }));
    });
    const refused = all.flatMap((one) => (one.refusal ? [{ spot: spotOf(one), because: one.refusal }] : []));
    return { kind: 'spots', ways, refused, label };
  }

  take(table: Draft, answer: Answer, choice: number, _: Viewers, isChoiceSecret: boolean): Reply {
    const aimed = typeof answer === 'string' ? undefined : (answer as { card: Card; target: Target });
    const pick = this.#picked(table, aimed?.card ?? (answer as string));
    if (table.witnesses && !pick.isBlind)
      this.#noteMusts(table, pick.id, table.lists[pick.id]![pick.positions[0]!]!);
    return this.carry(table, pick, choice, isChoiceSecret, aimed?.target);
  }

  override noteNone(table: Draft): void {
    if (this.#hasTargets) return;
    const { value: isAllowed, seenBy } = table.watch(() => this.isAllowed(table));
    for (const id of isAllowed && seenBy === EVERYBODY ? this.sources(table) : [])
      if (this.rules.every(({ isStrict }) => isStrict)) this.noteLack(table, id, () => this.inForce(table));
  }

  /** The pile, if there is just one, the seat sees it, and no card has a target. Otherwise -1. */
  #plainSource(table: Draft): number {
    const id = this.#hasTargets ? -1 : this.#source.idAt(table);
    return id >= 0 && this.seesAll(table, id) ? id : -1;
  }

  #judgeNamed(table: Draft, id: number, word: string): Verdict {
    const at = table.find(id, word);
    if (at < 0) return table.pack.has(word) ? NOT_YOURS : undefined;
    const card = table.lists[id]![at]!;
    // A card that keeps every rule is allowed whatever else the pile holds, so the rest need not be looked at.
    for (const rule of this.rules) {
      if ((rule.if !== undefined && !rule.if(table)) || rule.test(table, card)) continue;
      return this.allowed(table, table.cardsAt(id)).includes(card)
        ? { answer: card }
        : this.refusalOf(table, id, card);
    }
    return { answer: card };
  }

  #candidates(table: Draft): Candidate[] {
    const sources = this.sources(table);
    const isShared = (card: Card, id: number): boolean =>
      sources.some(
        (other) => other !== id && table.lists[other]!.includes(card) && this.sees(table, other, card),
      );
    return sources.flatMap((id) => {
      const { name } = table.places[id]!;
      const refused: Record<Card, string> = Object.create(null);
      const cards = this.cardsOf(table, id);
      this.allowed(table, cards, refused);
      const isShuffled = !this.keepsOrder(table, id);
      const hidden = this.seesAll(table, id)
        ? []
        : [...cards.keys()].filter((at) => !this.sees(table, id, cards[at]!));
      const hasBlindPick = hidden.some((at) => !(cards[at]! in refused));
      return cards.map((card, at): Candidate => {
        const isBlind = hidden.includes(at);
        const word = isBlind ? `${name}@${at}` : isShared(card, id) ? `${name}@${card}` : card;
        const targets = isBlind || card in refused ? undefined : this.spec.target?.(table, card);
        // In a pile that is shuffled for the pick, every place stands for any card that the rules allow.
        const broken = isBlind && isShuffled ? (hasBlindPick ? undefined : NOT_YOURS) : refused[card];
        const refusal = broken ?? (targets?.length === 0 ? 'There is nothing to play it at' : undefined);
        return { word, id, at, card, isBlind, refusal, targets };
      });
    });
  }

  #named(table: Draft, word: string): Candidate | undefined {
    const all = this.#candidates(table);
    const isCopy = ({ isBlind, id, card }: Candidate): boolean =>
      !isBlind && table.lists[id]![table.find(id, word)] === card;
    return all.findLast((one) => one.word === word) ?? all.findLast(isCopy);
  }

  #picked(table: Draft, word: string): Pick {
    const only = this.#source.idAt(table);
    if (only < 0 || !this.seesAll(table, only)) return this.#pickedAmong(table, word);
    return { id: only, positions: [table.find(only, word)], isByName: true, isBlind: false };
  }

  #pickedAmong(table: Draft, word: string): Pick {
    const { id, at, card, isBlind } = this.#named(table, word)!;
    if (!isBlind) return { id, positions: [table.find(id, card)], isByName: true, isBlind };
    if (this.keepsOrder(table, id)) return { id, positions: [at], isByName: false, isBlind };
    const cards = table.lists[id]!;
    const allowed = this.allowed(table, cards);
    const hidden = [...cards.keys()].filter(
      (one) => allowed.includes(cards[one]!) && !this.sees(table, id, cards[one]!),
    );
    return { id, positions: [table.random.pick(hidden)], isByName: true, isBlind };
  }

  #spotOfTarget(table: Draft, target: Target): Spot {
    if (typeof target === 'number') return { seat: target };
    const inSight = (cards: readonly Card[], id: number): boolean =>
      cards.includes(target) && this.sees(table, id, target);
    const id = table.placeOf(target) >= 0 ? table.placeOf(target) : table.lists.findIndex(inSight);
    return { pile: table.places[id]?.name ?? '', card: target };
  }

  /** A seat that is seen to play against a `must` has no card that keeps to it. */
  #noteMusts(table: Draft, id: number, played: Card): void {
    const to = this.to === undefined ? undefined : table.idOf(valueOf(this.to, table));
    if (!this.spec.reveal && (to === undefined || table.places[to]!.seenBy !== EVERYBODY)) return;
    for (const broken of this.rules) {
      if (broken.isStrict || (broken.if && !broken.if(table)) || broken.test(table, played)) continue;
      this.noteLack(table, id, () => {
        const rules = this.inForce(table);
        return [...rules.slice(0, rules.indexOf(broken)).filter(({ test }) => test(table, played)), broken];
      });
    }
  }
}
