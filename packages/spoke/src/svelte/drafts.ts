import { sources, tutorial } from '@cards/spoke/games';
import type { Shelf } from '@parlour/core';

export const STARTER = `enum About
	Title="Pick a card"
	MinSeats=2
	MaxSeats=6

class Main
	def ()
		game=create CardGame(52,0)
		played=game.addPile("played")
		game.deck.shuffle()
		game.dealCards(3,CardState.FaceUpIfOwned)
		best=0
		winner=game.users[0]
		game.users=>|(user)
			card=askCard(user,"Play your highest card",user.cards,game)
			user.cards.remove(card)
			played.put(card,CardState.FaceUp)
			game.announce(user,"played",[card])
			if card.value>best
				best=card.value
				winner=user
		game.declareWinner(winner)
`;

const EXAMPLES = new Map<string, string>(Object.entries({ ...sources, ...tutorial }));
// The number in each key is the version of what is stored under it.
const [NAMES, CURRENT, TEXT, LINK, STOPS] = ['1:names', '1:current', '1:text:', '1:link:', '1:breakpoints:'];

/** The programs on a shelf. Each has a key of its own, so two tabs on two drafts do not overwrite each other. */
export class Drafts {
  constructor(readonly shelf: Shelf) {}

  get names(): string[] {
    return [...new Set([...EXAMPLES.keys(), ...this.#own])];
  }

  get #own(): string[] {
    return this.shelf.get(NAMES)?.split('\n').filter(Boolean) ?? [];
  }

  get current(): string {
    const name = this.shelf.get(CURRENT) ?? '';
    return this.names.includes(name) ? name : 'sevens';
  }

  set current(name: string) {
    this.shelf.set(CURRENT, name);
  }

  /** The text that an example came with. */
  original(name: string): string | undefined {
    return EXAMPLES.get(name);
  }

  read(name: string): string {
    return this.shelf.get(TEXT + name) ?? EXAMPLES.get(name) ?? '';
  }

  write(name: string, text: string): void {
    if (text === EXAMPLES.get(name)) this.shelf.remove(TEXT + name);
    else this.shelf.set(TEXT + name, text);
  }

  breakpointsOf(name: string): number[] {
    return (
      this.shelf
        .get(STOPS + name)
        ?.match(/\d+/g)
        ?.map(Number) ?? []
    );
  }

  setBreakpoints(name: string, lines: readonly number[]): void {
    if (lines.length > 0) this.shelf.set(STOPS + name, lines.join());
    else this.shelf.remove(STOPS + name);
  }

  /** Adds a draft under a free name like `stem`, and gives that name. */
  add(stem: string, text: string): string {
    const base = stem.replace(/\s+/g, ' ').trim().slice(0, 40) || 'draft';
    const taken = this.names;
    let name = base;
    for (let number = 2; taken.includes(name); number++) name = `${base}-${number}`;
    this.write(name, text);
    this.shelf.set(NAMES, [...this.#own, name].join('\n'));
    return name;
  }

  /** A link becomes a draft once. Opened again, as by a reload, it leads to that draft with its changes. */
  addLinked(link: string, text: string): string {
    const known = this.#own.find((name) => this.shelf.get(LINK + name) === link);
    const name = known ?? this.add('shared', text);
    this.shelf.set(LINK + name, link);
    return name;
  }

  remove(name: string): void {
    this.shelf.set(NAMES, this.#own.filter((other) => other !== name).join('\n'));
    this.shelf.remove(TEXT + name);
    this.shelf.remove(LINK + name);
    this.shelf.remove(STOPS + name);
  }
}
