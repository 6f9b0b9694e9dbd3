import {
  defaultOptions,
  IllegalMove,
  Match,
  type Game,
  type GameEntry,
  type MatchSetup,
  type Shelf,
  type Turn,
} from '@parlour/core';
import { messageOf, type Notices } from './notices.svelte.js';
import { setupFromQuery } from './route.js';

/** The player's seat; bots have the others. */
export const PLAYER = 0;

/** A player's time with one game: the match on the table, and the saves of it. */
export class Sitting {
  /** A new object after each change, since a match is changed in place. */
  now = $state.raw<{ readonly match: Match }>();
  /** Counts matches, so that each gets a fresh board. */
  round = $state(0);
  /** Where the game stands while an earlier position is on show. */
  replayEnd = $state<number>();
  /** A stored save that can't be opened. It stays where it is until the player starts afresh. */
  unreadable = $state.raw<{ readonly text: string; readonly reason: string }>();

  readonly entry: GameEntry;
  readonly game: Game;
  readonly #saves: Shelf;
  readonly #notices: Notices;
  #maySave = true;

  constructor(entry: GameEntry, game: Game, saves: Shelf, notices: Notices) {
    this.entry = entry;
    this.game = game;
    this.#saves = saves;
    this.#notices = notices;
  }

  /** Opens what the link asks for, or else the stored match, or else a new one. */
  async open(queryText: string): Promise<void> {
    const text = this.#saves.get('match');
    try {
      if (text !== undefined) this.now = { match: Match.load(this.game, text) };
    } catch (error) {
      this.unreadable = { text: text!, reason: messageOf(error) };
    }
    try {
      const query = new URLSearchParams(queryText); // eslint-disable-line svelte/prefer-svelte-reactivity -- read once
      const [link, setup] = [query.get('match'), setupFromQuery(this.entry, query)];
      if (link !== null) this.#begin(await Match.fromLink(this.game, link));
      else if (setup) this.#begin(new Match(this.game, setup));
    } catch (error) {
      this.#notices.report(messageOf(error));
    }
    if (!this.now && !this.unreadable) this.#begin(new Match(this.game, this.nextSetup));
  }

  /** The present options for another deal. A number with no default, such as a deal's, is not carried over. */
  get nextSetup(): { options: Record<string, unknown>; seats: number | undefined } {
    const match = this.now?.match;
    const options = { ...defaultOptions(this.entry), ...(match?.options as object) } as Record<
      string,
      unknown
    >;
    for (const field of this.entry.options ?? []) if (field.default === undefined) delete options[field.key];
    return { options, seats: match?.seats ?? this.entry.seats?.default };
  }

  /** Each of these gives the reason if it fails, and then changes nothing. */
  start(setup: MatchSetup = {}): string | undefined {
    return this.#tryToBegin(() => new Match(this.game, { ...this.nextSetup, ...setup }));
  }

  load(save: string | Uint8Array): string | undefined {
    return this.#tryToBegin(() => Match.load(this.game, save));
  }

  /** Goes back to the deal. The moves can still be redone. */
  restart(): void {
    this.replayEnd = undefined;
    this.round++;
    this.seek(0);
  }

  /** The unfinished match that the present one replaced. */
  get previous(): string | undefined {
    return this.#saves.get('previous');
  }

  /** Saves that could not be opened, and were set aside. */
  get kept(): string[] {
    const saves: string[] = [];
    for (let text; (text = this.#saves.get(`kept-${saves.length + 1}`)) !== undefined;) saves.push(text);
    return saves;
  }

  play(seat: number, move: unknown): boolean {
    if (!this.now || this.replayEnd !== undefined) return false;
    try {
      this.now.match.play(seat, move);
    } catch (error) {
      if (error instanceof IllegalMove && seat === PLAYER) this.#notices.remark(error.message);
      else this.#notices.report(`${this.entry.title} failed: ${messageOf(error)}`);
      return false;
    }
    this.#notices.toast = '';
    this.#changed();
    return true;
  }

  /** The position before the player's latest choice. Bots' moves and automatic ones go back with it. */
  get undoTarget(): number | undefined {
    const match = this.now?.match;
    const index = match?.turns.findLastIndex((turn, at) => at < match.position && this.#isChoice(turn)) ?? -1;
    return index >= 0 && this.replayEnd === undefined ? index : undefined;
  }

  get redoTarget(): number | undefined {
    const match = this.now?.match;
    if (!match || match.position === match.turns.length || this.replayEnd !== undefined) return undefined;
    const index = match.turns.findIndex((turn, at) => at > match.position && this.#isChoice(turn));
    return index < 0 ? match.turns.length : index;
  }

  seek(position: number | undefined): void {
    if (position === undefined) return;
    this.now?.match.seek(position);
    this.#changed();
  }

  toggleReplay(): void {
    const end = this.replayEnd;
    this.replayEnd = end === undefined ? this.now?.match.position : undefined;
    this.seek(end ?? 0);
  }

  #isChoice([seat, move]: Turn): boolean {
    return seat === PLAYER && !this.entry.isAutomatic?.(move);
  }

  #tryToBegin(create: () => Match): string | undefined {
    try {
      this.#begin(create());
      return undefined;
    } catch (error) {
      return messageOf(error);
    }
  }

  #begin(match: Match): void {
    if (this.replayEnd !== undefined) this.toggleReplay();
    const old = this.now?.match;
    if (this.unreadable) {
      this.#maySave = this.#saves.set(`kept-${this.kept.length + 1}`, this.unreadable.text);
      if (this.#maySave) this.#notices.remark('The save that could not be opened is kept under Share.');
      this.unreadable = undefined;
    } else if (old && !old.outcome && this.undoTarget !== undefined) {
      this.#saves.set('previous', JSON.stringify(old.save()));
    }
    this.now = { match };
    this.round++;
    this.#changed();
  }

  #changed(): void {
    const { match } = this.now!;
    this.now = { match };
    if (this.#maySave && this.replayEnd === undefined) this.#saves.set('match', JSON.stringify(match.save()));
  }
}
