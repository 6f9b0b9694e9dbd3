import { faceOf, standardDeck, suitOf, type Card } from '@cards/deck';
import { checkRules } from './check.js';
import { standings, type Standing, type Standings } from './rank.js';
import type { TrickTable } from './part.js';
import type { PlayRules, TableRules } from './rules.js';

interface Edition {
  readonly rules: TableRules;
  readonly byTrump: Map<string | null, Standings>;
}

/** A game's rules as they stand at a table, with its house rules applied. */
export class RuleBook {
  readonly deck: readonly Card[];
  /** The same, with copies alike, as they are in play. */
  readonly faces: readonly Card[];
  readonly suits: readonly string[];
  readonly #base: TableRules;
  readonly #editions = new Map<string, Edition>();
  // Nearly every question is about the same table as the one before.
  #options: object | undefined;
  #edition!: Edition;
  #trump: string | null | undefined;
  #cards!: Standings;

  constructor(rules: TableRules) {
    const { deck = standardDeck() } = rules;
    this.deck = 'cards' in deck ? deck.cards : deck;
    this.faces = this.deck.map(faceOf);
    this.suits = [...new Set(this.deck.map(suitOf))];
    this.#base = rules;
  }

  at(table: TrickTable): TableRules {
    return this.#editionAt(table).rules;
  }

  /** Where each card stands under the table's trumps, or under others that might be called. */
  cardsAt(table: TrickTable, trump = table.vars.trump): Standings {
    const { rules, byTrump } = this.#editionAt(table);
    if (trump === this.#trump) return this.#cards;
    if (!byTrump.has(trump)) byTrump.set(trump, standings(this.deck, rules, trump));
    this.#trump = trump;
    return (this.#cards = byTrump.get(trump)!);
  }

  of(table: TrickTable, card: Card): Standing {
    const isSame = table.options === this.#options && table.vars.trump === this.#trump;
    return (isSame ? this.#cards : this.cardsAt(table)).get(card)!;
  }

  /** Whether the rules have this under any house rule. */
  mayHave(test: (rules: PlayRules) => unknown): boolean {
    return [this.#base, ...Object.values(this.#base.houseRules ?? {})].some(test);
  }

  #editionAt({ options }: TrickTable): Edition {
    return this.#options === options ? this.#edition : this.#turnTo(options);
  }

  #turnTo(options: object): Edition {
    const chosen = Object.entries(this.#base.houseRules ?? {}).filter(
      ([name]) => (options as Record<string, unknown>)[name],
    );
    const key = chosen.map(([name]) => name).join();
    if (!this.#editions.has(key)) {
      this.#editions.set(key, {
        rules: Object.assign({}, this.#base, ...chosen.map(([, change]) => change)),
        byTrump: new Map(),
      });
    }
    [this.#options, this.#trump] = [options, undefined];
    return (this.#edition = this.#editions.get(key)!);
  }
}

const books = /* @__PURE__ */ new WeakMap<TableRules, RuleBook>();

/** The one book for these rules, which are checked when it is made. */
export function bookOf(rules: TableRules): RuleBook {
  if (books.has(rules)) return books.get(rules)!;
  const book = new RuleBook(rules);
  checkRules(rules, book.deck);
  books.set(rules, book);
  return book;
}
