import { dailySeed, LiveMatch } from '@parlour/core';
import { createSeed, lastingOptions, situationOf, unpackLink } from '@parlour/core/internal';
import type { Game, GameEntry, LiveSetup, LiveSnapshot, Say, Seat, Shelf } from '@parlour/core';
import { wasStopped } from '@parlour/core/worker';
import { botsOf, type Bots } from './bot-thread.js';
import { moveWords } from './move-words.js';
import { messageOf, type Notices } from './notices.svelte.js';
import { noteProgress } from './progress.js';
import { setupFromQuery } from './route.js';
import { count } from './statistics.js';
import { shelfIn, tabStorage, type TextStorage } from './store.js';

interface Surroundings {
  readonly notices: Notices;
  readonly storage: TextStorage | undefined;
  readonly botWorker: (() => Worker) | undefined;
}

const HINT_TIME = 400;

/** A manifest's game, open in the frame: its live match as Svelte state, with links and statistics. */
export class OpenGame {
  readonly entry: GameEntry;
  readonly live: LiveMatch;
  readonly saves: Shelf;
  now: LiveSnapshot;
  readonly bots: Bots;
  readonly #notices: Notices;
  #hint = $state.raw<{ view: unknown; move: unknown }>();

  constructor(entry: GameEntry, game: Game, { notices, storage, botWorker }: Surroundings) {
    const { id, pace, isAutomatic, autoPlay, hasFinalEnding } = entry;
    // Each tab remembers its own deal, so that a reload keeps to it whatever other tabs have played.
    const tab = shelfIn(storage ?? tabStorage, `tab:${id}`);
    this.entry = entry;
    this.saves = shelfIn(storage, `save:${id}`, notices);
    this.#notices = notices;
    this.bots = botsOf(entry, botWorker);
    this.live = new LiveMatch(game, {
      ...{ pace, isAutomatic, autoPlay, hasFinalEnding },
      options: entry.defaults,
      seats: entry.seats?.default,
      shelf: this.saves,
      resume: tab.get('seed'),
      think: this.bots.think,
      onerror: (error, seat) =>
        notices.report({ phrase: 'frame.bot-failed', number: seat + 1, reason: messageOf(error) }),
    });
    this.now = $state.raw(this.live.snapshot);
    this.live.subscribe((now) => {
      const { seed } = this.live.match;
      this.now = now;
      if (tab.get('seed') !== seed) tab.set('seed', seed);
      noteProgress(shelfIn(storage, `save:${id}`), seed, now);
      // A board may yet say that this move makes the match no record.
      if (now.outcome) setTimeout(() => this.now.outcome && this.#count());
    });
  }

  /** Opens the deal or the shared match that a link's query asks for, if it asks for one. */
  async follow(queryText: string): Promise<void> {
    try {
      const query = new URLSearchParams(queryText); // eslint-disable-line svelte/prefer-svelte-reactivity -- read once
      const fault = await this.#openAsked(query);
      if (fault) this.#notices.report(fault);
    } catch (error) {
      this.#notices.report(messageOf(error));
    }
  }

  /** The present options, for another deal. */
  get nextSetup(): { options: Record<string, unknown>; seats: number } {
    const { game, options: present, seats } = this.live.match;
    const options = { ...this.entry.defaults, ...lastingOptions(game, present) };
    return { options: this.entry.nextOptions?.(options, this.now.view) ?? options, seats };
  }

  /** Whether the game has bots that do more than play at random. */
  get hasAdviser(): boolean {
    const { game } = this.live;
    return game.seats.max > 1 && Boolean(this.entry.bot ?? game.guess);
  }

  /** The move that was hinted at, for as long as the position stands. */
  get hint(): unknown {
    return this.#hint?.view === this.now.view ? this.#hint?.move : undefined;
  }

  async askForHint(say: Say): Promise<void> {
    const { seat, view, choices } = this.now;
    const request = situationOf(this.live.match, seat as Seat, { time: HINT_TIME, seed: createSeed() });
    try {
      const move = this.hint ?? (await this.bots.think(request));
      if (this.now.view !== view) return;
      this.#hint = { view, move };
      this.#notices.remark(say('hint.text', { words: moveWords(move, choices) }));
    } catch (error) {
      if (wasStopped(error)) return;
      this.#notices.report({
        phrase: 'frame.bot-failed',
        number: Number(seat) + 1,
        reason: messageOf(error),
      });
    }
  }

  /** Whoever holds the screen, or every person once the match is over. */
  get reviewedSeats(): Seat[] {
    const { players, seat, outcome } = this.now;
    if (!this.hasAdviser) return [];
    return [...players.keys()].filter((one) => players[one]!.kind === 'person' && (outcome || one === seat));
  }

  restart(): void {
    const { seed, options: given } = this.live.match;
    const options = this.entry.restartOptions?.(given as Record<string, unknown>, this.now.view);
    if (options) this.start({ seed, options });
    else this.live.restart();
  }

  /** Each of these gives the reason if it fails, and then changes nothing. */
  start(setup: LiveSetup = {}): string | undefined {
    const [{ seed }, left] = [this.live.match, this.now];
    const fault = this.#attempt(() => this.live.start({ ...this.nextSetup, ...setup }));
    if (!fault) count(this.saves, seed, left);
    return fault;
  }

  load(save: string | Uint8Array): string | undefined {
    return this.#attempt(() => this.live.load(save));
  }

  close(): void {
    this.live.close();
    this.bots.stop();
  }

  async #openAsked(query: URLSearchParams): Promise<string | undefined> {
    const link = query.get('match');
    if (link !== null) return this.load(await unpackLink(link));
    if (query.has('daily')) return this.#openDaily();
    const setup = setupFromQuery(this.entry, this.live.game, query);
    return setup && this.start(setup);
  }

  /** Goes on with today's deal if it was begun, and else deals it. */
  async #openDaily(): Promise<string | undefined> {
    const [{ entry, live }, today] = [this, dailySeed()];
    if (!entry.daily) return `${entry.title} has no deal of the day`;
    if (live.match.seed.startsWith(today)) return undefined;
    const begun = live.setAside.find((save) => JSON.parse(save).seed.startsWith(today));
    if (begun) return this.load(begun);
    const { seed = today, options } = await entry.daily(today);
    return this.start({ seed, options: { ...entry.defaults, ...(options as object) } });
  }

  #count(): void {
    count(this.saves, this.live.match.seed, this.now);
  }

  #attempt(begin: () => void): string | undefined {
    const { unreadable } = this.now;
    try {
      begin();
    } catch (error) {
      return messageOf(error);
    }
    if (unreadable && this.live.kept.includes(unreadable.text)) this.#notices.remark('storage.set-aside');
    return undefined;
  }
}
