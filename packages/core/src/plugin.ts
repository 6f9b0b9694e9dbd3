import type { AsyncBot } from './bot.js';
import type { Choice } from './choice.js';
import type { Game, GameEvent, Outcome, Seat, Standings, Viewer } from './game.js';
import type { Say } from './phrases.js';
import type { LoggedEvent, NoRecord } from './snapshot.js';
import type { MatchSetup } from './match.js';
import type { MatchRecord } from './record.js';
import type { Translation } from './translation.js';

/** Storage that outlives a reload, private to one game or tool. */
export interface Shelf {
  get(key: string): string | undefined;
  /** False when the text could not be stored; the player has then been told. */
  set(key: string, text: string): boolean;
  remove(key: string): void;
  /** Calls back with each key that another tab changes. Returns a function that stops it. */
  watch?(listener: (key: string) => void): () => void;
}

/** What the frame gives a game's board component. */
export interface BoardProps<Move = unknown, View = unknown, Options = unknown> {
  /** What the viewer may know of the position. */
  readonly view: View;
  /** Who is looking. */
  readonly seat: Viewer;
  /** The viewer's moves. Empty out of turn and during a replay. */
  readonly moves: readonly Move[];
  /** The seats that may move now. */
  readonly actors: readonly Seat[];
  /** How the game ended, once it has. */
  readonly outcome: Outcome | undefined;
  /** The options that the match was started with. */
  readonly options: Options;
  /** A name for each seat. */
  readonly players: readonly string[];
  /** True under a dialog, in a hidden tab and during a replay. Clocks and automatic moves wait. */
  readonly paused: boolean;
  /** Plays for the viewer. False if the move was refused; the frame shows the reason. Two quick taps on one
   * spot count once, unless the move `isRepeatable`, as turning a stock is. */
  readonly play: (move: Move, how?: { readonly isRepeatable?: boolean }) => boolean;
  /** Says something to a screen reader. */
  readonly announce: (message: string) => void;
  /** While held, the host waits to show how the game ended, or to pass the screen on: for a board that is still showing a move. */
  readonly holdEnding: (isHeld: boolean) => void;
  /** While held, bots on this screen wait: for a board that waits for the player to read. Absent if nobody is playing. */
  readonly holdPlay?: ((isHeld: boolean) => void) | undefined;
  /** Starts another match. Absent where the viewer may not, as at an online table. */
  readonly newGame?: (setup?: MatchSetup<Options>) => void;
  /** Storage for its own settings. */
  readonly shelf: Shelf;
  /** How many moves have been made. */
  readonly position: number;
  /** The rules that are being played. */
  readonly game: Game;
  /** The viewer's choices, if the game gives any. Empty when `moves` is. */
  readonly choices: readonly Choice<Move>[] | undefined;
  /** What the latest move did. Empty after an undo, a load or a new deal. The host reads them out. */
  readonly events: readonly GameEvent[];
  /** The events of the latest 300 moves. */
  readonly log: readonly LoggedEvent[];
  /** The scores so far, if the game keeps any. */
  readonly standings: Standings | undefined;
  /** Puts a phrase or an event into the player's language. */
  readonly say: Say;
  /** Keeps this match out of the statistics, as when a solver has helped or the rules were edited. */
  readonly noRecord: (reason: NoRecord) => void;
  /** The move that a bot suggests, once the viewer has asked for a hint. */
  readonly hint?: Move | undefined;
  /** For a solver. Only in a match of one seat that is played on this screen. */
  readonly history?:
    | {
        /** The match so far. It gives away every hidden card. */
        record(): MatchRecord;
        /** Goes back to an earlier position, as many undos would. */
        rewind(position: number): void;
      }
    | undefined;
}

/** What the frame gives a tool's page component. */
export interface ToolProps {
  /** All of the site's plugins. */
  readonly plugins: readonly Plugin[];
  /** What follows the tool's id in the URL, without the slash. */
  readonly path: string;
  /** The full URL of this tool with another path. */
  readonly linkTo: (path: string) => string;
  /** Says something to a screen reader. */
  readonly announce: (message: string) => void;
  /** Storage for its own work. */
  readonly shelf: Shelf;
  /** Gives a thread on which to run the tool's `work`. Absent where the site has no worker. */
  readonly worker?: (() => ToolWorker) | undefined;
}

export interface ToolWorker {
  run(job: unknown, report: (progress: never) => void): Promise<unknown>;
  stop(): void;
}

/** An `HTMLElement`, named so that a server's types need no DOM. */
type MountTarget = typeof globalThis extends { HTMLElement: { prototype: infer Element } } ? Element : never;

/** A board or a page that is made with any framework, or none. */
export interface Mountable<Props> {
  mount(target: MountTarget, props: Props): { update(props: Props): void; destroy(): void };
}

/* eslint-disable @typescript-eslint/no-explicit-any -- a list of entries holds the parts of unrelated games */
type SvelteComponent<Props> = ((internals: any, props: Props) => unknown) | (new (options: any) => unknown);

/** Loads a module whose default export takes these props, as `() => import('./Board.svelte')` does. */
export type LazyComponent<Props = never> = [Props] extends [never]
  ? () => Promise<{ readonly default: any }>
  : () => Promise<{ readonly default: SvelteComponent<Props> | Mountable<Props> | Untyped }>;

/** What is not a function or a `Mountable` can't be told from a component that has no types. */
type Untyped = null | undefined | (object & { readonly call?: never; readonly mount?: never });

type AnyBoardProps = BoardProps<any, any, any>;
type AnyBot = AsyncBot<any, any>;
/* eslint-enable @typescript-eslint/no-explicit-any */

/** Translations by their language's tag, or by paths such as `./languages/de.json`. A function loads one when it is wanted. */
export type Translations = Readonly<Record<string, Translation | (() => Promise<unknown>)>>;

/** What the gallery shows of a game or a tool. */
export interface Listing {
  /** Unique among all games and tools; it is also the URL. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  /** The inside of an `<svg viewBox="0 0 120 80">`, drawn on felt. */
  readonly art?: string;
  /** The heading that a game comes under. Default: its plugin's title. */
  readonly group?: string;
  /** Its words in other languages. */
  readonly translations?: Translations;
}

/** A game that a plugin offers. */
export interface GameEntry extends Listing {
  /** How to play, as plain paragraphs. */
  readonly rules: readonly string[];
  /** Left out for a game of one. */
  readonly seats?: { readonly min: number; readonly max: number; readonly default: number };
  /** The options that this listing starts with, in place of the game's own defaults. */
  readonly defaults?: Readonly<Record<string, unknown>>;
  /** Must load in a worker and in Node too. */
  readonly logic: () => Promise<Game>;
  readonly board: LazyComponent<AnyBoardProps>;
  /** Plays the other seats. Default: `searchBot` if the game can `guess`, else `randomBot`. */
  readonly bot?: () => Promise<AnyBot>;
  /** Milliseconds that a bot seems to think, so that its moves can be followed. Default 650. */
  readonly pace?: number | ((moves: readonly unknown[]) => number);
  /** True for a move that the board makes by itself, such as a clock's tick. Undo steps over these. */
  readonly isAutomatic?: (move: unknown) => boolean;
  /** Picks a move that the host should make for a person, if there is one. Mark it by `isAutomatic` too. */
  readonly autoPlay?: (moves: readonly unknown[]) => unknown;
  /** True for a move that a server must not take from a client, such as one that edits the rules. */
  readonly isLocalOnly?: (move: unknown) => boolean;
  /** True where a finished game stays finished, as one against the clock does. */
  readonly hasFinalEnding?: boolean;
  /** The options for the next game, from this one's and its view. Default: the same. */
  readonly nextOptions?: (options: Record<string, unknown>, view: unknown) => Record<string, unknown>;
  /** For Restart, where moves have changed the options, as edited rules do: those to deal the same seed again with. */
  readonly restartOptions?: (
    options: Record<string, unknown>,
    view: unknown,
  ) => Record<string, unknown> | undefined;
  /** Gives the game a deal of the day, made from that day's `dailySeed`. A seed that it gives must start with that one. */
  readonly daily?: (seed: string) => MatchSetup | Promise<MatchSetup>;
  /** True when the board shows the ending itself, and the frame should not. */
  readonly showsOutcome?: boolean;
}

/** A page that is not a game, such as an odds calculator. */
export interface ToolEntry extends Listing {
  readonly page: LazyComponent<ToolProps>;
  /** True for a page that players read, such as a lobby. Its title bar offers the choice of language. */
  readonly isForPlayers?: boolean;
  /** A long job, which the page can run in the site's worker, where the plugins are loaded too. */
  readonly work?: (
    plugins: readonly Plugin[],
    job: unknown,
    report: (progress: unknown) => void,
  ) => Promise<unknown>;
}

/** A table layout that others may start from. */
export interface LayoutEntry {
  readonly id: string;
  readonly title: string;
  /** Gives a `Layout` of `@cards/layout`. */
  readonly load: () => Promise<unknown>;
}

/** Cards of a plugin's own, for tools such as the composer. */
export interface CardSetEntry {
  readonly id: string;
  readonly title: string;
  /** Gives a `CardSet` of `@cards/deck`. */
  readonly load: () => Promise<unknown>;
}

/** A look for cards: CSS variables that the frame sets round every game. */
export interface ThemeEntry {
  readonly id: string;
  readonly title: string;
  readonly variables: Readonly<Record<`--${string}`, string>>;
}

/** A small manifest. Everything heavy stays behind its `import()` calls. */
export interface Plugin {
  readonly id: string;
  readonly title: string;
  readonly games?: readonly GameEntry[];
  readonly tools?: readonly ToolEntry[];
  readonly layouts?: readonly LayoutEntry[];
  readonly cardSets?: readonly CardSetEntry[];
  readonly themes?: readonly ThemeEntry[];
  /** Words in other languages for the whole site. They come before Parlour's own. */
  readonly translations?: Translations;
}
