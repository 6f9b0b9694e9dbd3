import type { Card, CardSet } from '@cards/deck';
import { tableGame, type CardGame } from '@cards/flow';
import type { Layout } from '@cards/layout';
import { findGame, type CardSetEntry, type GameEntry, type Plugin } from '@parlour/core';
import { SvelteMap } from 'svelte/reactivity';
import { DECKS, OWN_DECK, type DeckName } from './decks.js';
import type { Draft } from './drafts.svelte.js';

const FAMILY = ['hearts', 'spades', 'euchre', 'oh-hell', 'whist'];

/** What other plugins offer a draft: their cards and their rules, each loaded when it is first wanted. */
export class Supplies {
  readonly sets: readonly CardSetEntry[];
  readonly rules: readonly GameEntry[];
  readonly #loaded = new SvelteMap<object, unknown>();

  constructor(plugins: readonly Plugin[]) {
    this.sets = plugins.flatMap((plugin) => plugin.cardSets ?? []);
    this.rules = FAMILY.flatMap((id) => findGame(plugins, id) ?? []);
  }

  async load({ deck, rules }: Pick<Draft, 'deck' | 'rules'>): Promise<void> {
    const [set, entry] = [this.#setEntry(deck), this.#rulesEntry(rules)];
    if (!set && deck.startsWith(OWN_DECK))
      throw new Error(`No plugin here has the cards '${deck.slice(OWN_DECK.length)}'`);
    if (!entry && rules) throw new Error(`No plugin here has the rules '${rules}'`);
    if (set) this.#loaded.set(set, await set.load());
    if (entry) this.#loaded.set(entry, await entry.logic());
  }

  setOf({ deck }: Draft): CardSet | undefined {
    return this.#loaded.get(this.#setEntry(deck)!) as CardSet | undefined;
  }

  rulesOf({ rules }: Pick<Draft, 'rules'>): CardGame | undefined {
    return this.#loaded.get(this.#rulesEntry(rules)!) as CardGame | undefined;
  }

  cardsOf(draft: Draft): readonly Card[] {
    return this.setOf(draft)?.cards ?? DECKS[draft.deck as DeckName]?.cards() ?? [];
  }

  /** The draft as it is exported: its layout, with all that makes it a game. */
  tableOf(draft: Draft): Layout {
    const { layout, deck, handSize, rules } = draft;
    return {
      format: 1,
      ...layout,
      game: { deck, handSize, ...(rules && { rules }), cards: this.cardsOf(draft) },
    };
  }

  gameOf(draft: Draft): CardGame {
    const rules = this.rulesOf(draft);
    return tableGame(this.tableOf(draft), { games: rules ? [rules] : [], set: this.setOf(draft) });
  }

  #setEntry(deck: string): CardSetEntry | undefined {
    return this.sets.find(({ id }) => OWN_DECK + id === deck);
  }

  #rulesEntry(rules: string | undefined): GameEntry | undefined {
    return this.rules.find(({ id }) => id === rules);
  }
}
