import { dailySeed, LiveMatch } from '@parlour/core';
import { createSeed, lastingOptions, situationOf, unpackLink } from '@parlour/core/internal';
import type { Game, GameEntry, LiveSetup, LiveSnapshot, Say, Seat, Shelf } from '@parlour/core';
import { wasStopped } from '@parlour/core/worker';
import { botsOf, type Bots } from './bot-thread.js';
import { dayOf, noteDaily, savedDaily } from './dailies.js';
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
  #left = $state.raw<{ save: string; round: number }>();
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
      noteDaily(shelfIn(storage, `save:${id}`), seed, now);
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
    if (options) this.#deal({ seed, options });
    else this.live.restart();
  }

  /** Whether New would leave a game that the player is in the middle of. A day's deal is kept anyway. */
  get isUnfinished(): boolean {
    return this.now.canUndo && !this.now.outcome && !dayOf(this.live.match.seed);
  }

  /** The save of the unfinished game that this one replaced, until a move is made. */
  get left(): string | undefined {
    const { round, canUndo, canRedo, outcome } = this.now;
    return this.#left?.round === round && !canUndo && !canRedo && !outcome ? this.#left.save : undefined;
  }

  /** Each of these gives the reason if it fails, and then changes nothing. A day's deal goes on if it was begun. */
  start(setup: LiveSetup = {}): string | undefined {
    const day = dayOf(setup.seed);
    if (!day) return this.#deal(setup);
    const begun =
      savedDaily(this.saves, day) ?? this.live.setAside.find((save) => dayOf(JSON.parse(save).seed) === day);
    if (!begun)
      return dayOf(this.live.match.seed) === day && this.now.canUndo ? undefined : this.#deal(setup);
    if (dayOf(this.live.match.seed) === day) return undefined;
    return this.#leave(() => this.live.load(begun, { isOwn: true }));
  }

  async openDaily(day = dailySeed()): Promise<string | undefined> {
    const { entry, live, saves } = this;
    if (!entry.daily) return `${entry.title} has no deal of the day`;
    if (dayOf(live.match.seed) === day) return undefined;
    if (savedDaily(saves, day)) return this.start({ seed: day });
    const { seed = day, options } = await entry.daily(day);
    return this.start({ seed, options: { ...entry.defaults, ...(options as object) } });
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
    if (query.has('daily')) return this.openDaily();
    const setup = setupFromQuery(this.entry, this.live.game, query);
    return setup && this.start(setup);
  }

  #deal(setup: LiveSetup): string | undefined {
    const [{ seed }, left] = [this.live.match, this.now];
    const fault = this.#leave(() => this.live.start({ ...this.nextSetup, ...setup }));
    // Turning to the day's deal, or away from it, gives no game up.
    if (!fault && (left.outcome || !(dayOf(seed) ?? dayOf(setup.seed)))) count(this.saves, seed, left);
    return fault;
  }

  #leave(begin: () => void): string | undefined {
    const wasUnfinished = this.now.canUndo && !this.now.outcome;
    const fault = this.#attempt(begin);
    const [save] = this.live.setAside;
    if (!fault) this.#left = wasUnfinished && save ? { save, round: this.now.round } : undefined;
    return fault;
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
