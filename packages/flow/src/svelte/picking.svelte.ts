import type { Card } from '@cards/deck';
import type { TableMove } from '@cards/layout/svelte';
import { moveFor, type CardsChoice, type Choice } from '@parlour/core';

export type Touch = TableMove & { readonly choice: Choice };

/** What touching cards means under a question's choices, and the cards that have been picked so far. */
export class Picking {
  readonly #choices: () => readonly Choice[];
  readonly #play: (move: unknown) => boolean;
  #armed = $state<string>();
  #picked = $state.raw<readonly Card[]>([]);

  readonly #cardChoices = $derived.by(() => this.#choices().filter((choice) => choice.kind === 'cards'));
  /** Those that need a button, since a tap on one of their cards would mean something else. */
  readonly others = $derived(
    this.#cardChoices.filter((choice, index) => index > 0 && (choice.label || choice.count)),
  );
  /** The choice that the player has taken up by its button. */
  readonly armed = $derived(this.others.find((choice) => keyOf(choice) === this.#armed));
  readonly #active = $derived(
    this.armed ? [this.armed] : this.#cardChoices.filter((choice) => !this.others.includes(choice)),
  );
  /** The choice for which several cards are being picked. */
  readonly several = $derived(this.#active.find(({ count }) => count));
  readonly selected = $derived(this.#picked.filter((card) => this.several?.cards.includes(card)));

  readonly touches = $derived.by((): Touch[] => [
    ...this.#active.flatMap((choice) =>
      choice.cards.map((card) => ({
        choice,
        card,
        from: choice.from,
        to: choice.count ? undefined : choice.to,
      })),
    ),
    ...this.#choices().flatMap((choice, _, all) => {
      if (choice.kind !== 'pile') return [];
      const isOnlyWay =
        all.filter((other) => other.kind === 'pile' && other.from === choice.from).length === 1;
      return [{ choice, from: choice.from, to: isOnlyWay ? undefined : choice.to }];
    }),
  ]);

  constructor(choices: () => readonly Choice[], play: (move: unknown) => boolean) {
    this.#choices = choices;
    this.#play = play;
  }

  readonly play = (move: unknown): void => {
    if (this.#play(move)) [this.#armed, this.#picked] = [undefined, []];
  };

  arm(choice: CardsChoice | undefined): void {
    [this.#armed, this.#picked] = [choice && keyOf(choice), []];
  }

  touch({ choice, card }: Touch): void {
    if (choice.kind === 'pile') this.play(choice.move);
    else if (choice.kind === 'cards' && !choice.count) this.play(moveFor(choice, card!));
    else if (this.selected.includes(card!)) this.#picked = this.selected.filter((one) => one !== card);
    else this.#picked = [...this.selected, card!].slice(-this.several!.count!.max);
  }

  /** A card that can't be taken is tried all the same, so that the player hears why. */
  refuse(card: Card): void {
    const choice = this.#active.find(({ refused }) => refused && Object.hasOwn(refused, card));
    if (choice) this.play(moveFor(choice, choice.count ? [card] : card));
  }
}

const keyOf = ({ label, from, to }: CardsChoice): string => JSON.stringify([label, from, to]);
