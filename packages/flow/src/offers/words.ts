// The choices that move no cards.
import type { Choice, Random, Seat, Values, Words } from '@parlour/core';
import type { Draft } from '../draft.js';
import type { Block } from '../program/stack.js';
import { EVERYBODY, type Answer, type FlowMove, type Reply, type Viewers } from '../state.js';
import { valueOf, type GiveNumber, type PickPile, type PickPlayer, type PickWord } from '../steps.js';
import type { PileRef } from '../table.js';
import { MOST_LISTED, Offer, type OfferSpec, type Verdict } from './offer.js';

export const PASS = 'pass';

abstract class Saying<Spec extends OfferSpec> extends Offer<Spec> {
  readonly movesCards = false;

  /** The fields of its event. */
  protected abstract told(table: Draft, answer: Answer): Values;

  take(table: Draft, given: Answer, choice: number, seenBy: Viewers, isChoiceSecret: boolean): Reply {
    const answer = this.meaningOf(table, given);
    return { seat: table.seat, choice, answer, target: null, seenBy, isChoiceSecret, pile: null, count: 0 };
  }

  override act(table: Draft, reply: Reply): void {
    // A seat that was not asked has said nothing.
    if (table.news && reply.answer !== '') {
      const [{ seat }, told] = [table, this.told(table, reply.answer!)];
      if (reply.seenBy === EVERYBODY) table.say(this.spec.says ?? 'answered', table.disclose(told));
      else table.whisper({ kind: 'answered', seat }, told, reply.seenBy);
    }
    super.act(table, reply);
  }

  invent(table: Draft, _: Reply, random: Random): Answer {
    return this.meaningOf(table, random.pick(this.answers(table)));
  }

  /** What `do` and `then` are given for an answer. */
  protected meaningOf(_table: Draft, answer: Answer): Answer {
    return answer;
  }
}

export class WordOffer extends Saying<PickWord<Draft, string>> {
  readonly shape = 'text';

  answers(table: Draft): readonly string[] {
    return valueOf(this.spec.pick, table);
  }

  judge(table: Draft, given: unknown): Verdict {
    const word = typeof given === 'number' ? String(given) : given;
    if (typeof word !== 'string') return undefined;
    return this.answers(table).includes(word) ? { answer: word } : this.spec.because;
  }

  describe(table: Draft): Choice<FlowMove> {
    const answers = this.answers(table).map((word) => ({
      label: this.#label(table, word),
      move: this.moveOf(word),
      ...this.spec.details?.(table, word),
    }));
    return { kind: 'answer', answers };
  }

  protected told(table: Draft, answer: Answer): Values {
    return { answer, words: this.#label(table, answer as string) };
  }

  #label(table: Draft, word: string): Words {
    return this.spec.label?.(table, word) ?? word.charAt(0).toUpperCase() + word.slice(1);
  }
}

export class Pass extends WordOffer {
  constructor(label: Words, otherwise: Block | undefined, place: string) {
    super({ pick: [PASS], label: () => label, says: 'declined' }, otherwise && (() => otherwise), place);
  }
}

export class NumberOffer extends Saying<GiveNumber<Draft, string>> {
  readonly shape = 'number';

  answers(table: Draft): readonly number[] {
    const { min, max } = valueOf(this.spec.number, table);
    const length = Math.min(MOST_LISTED, max - min + 1);
    return Array.from({ length }, (_, at) => min + Math.round((at * (max - min)) / Math.max(1, length - 1)));
  }

  judge(table: Draft, given: unknown): Verdict {
    if (typeof given !== 'number') return undefined;
    const { min, max } = valueOf(this.spec.number, table);
    return Number.isInteger(given) && given >= min && given <= max
      ? { answer: given }
      : `Give a whole number from ${min} to ${max}`;
  }

  describe(table: Draft): Choice<FlowMove> {
    return {
      kind: 'number',
      ...valueOf(this.spec.number, table),
      label: this.labelAt(table),
      name: this.name,
    };
  }

  protected told(_: Draft, answer: Answer): Values {
    return { answer, words: String(answer) };
  }
}

export class PlayerOffer extends Saying<PickPlayer<Draft, string>> {
  readonly shape = 'number';

  answers(table: Draft): readonly Seat[] {
    const { player } = this.spec;
    return player === 'any' ? table.active : player === 'other' ? table.others : player(table);
  }

  judge(table: Draft, given: unknown): Verdict {
    if (typeof given !== 'number') return undefined;
    return this.answers(table).includes(given) ? { answer: given } : 'That player can’t be chosen';
  }

  describe(table: Draft): Choice<FlowMove> {
    const ways = this.answers(table).map((seat) => ({ spots: [{ seat }], move: this.moveOf(seat) }));
    return { kind: 'spots', ways, label: this.labelAt(table) };
  }

  protected told(_: Draft, answer: Answer): Values {
    return { answer, words: { phrase: 'answer.player', seat: answer } };
  }
}

export class PileOffer extends Saying<PickPile<Draft, string>> {
  readonly shape = 'text';

  answers(table: Draft): readonly string[] {
    return valueOf(this.spec.pile, table).map((ref) => table.places[table.idOf(ref)]!.name);
  }

  judge(table: Draft, given: unknown): Verdict {
    return this.answers(table).includes(given as string) ? { answer: given as string } : undefined;
  }

  describe(table: Draft): Choice<FlowMove> {
    const ways = this.answers(table).map((pile) => ({ spots: [{ pile }], move: this.moveOf(pile) }));
    return { kind: 'spots', ways, label: this.labelAt(table) };
  }

  protected override meaningOf(table: Draft, answer: Answer): Answer {
    return valueOf(this.spec.pile, table)[this.answers(table).indexOf(answer as string)] as Answer;
  }

  protected told(table: Draft, answer: Answer): Values {
    const { name, owner, plan } = table.places[table.idOf(answer as PileRef)]!;
    const label = plan.label ?? plan.name;
    return {
      answer: name,
      words: owner === undefined ? label : { phrase: 'answer.pile', words: label, seat: owner },
    };
  }
}
