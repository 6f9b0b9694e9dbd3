import { hint } from '@cards/patience';
import type { Patience, PatienceMove, PatienceOptions, PatienceView, Step } from '@cards/patience';
import { dailySeed, type BoardProps } from '@parlour/core';
import { wasStopped } from '@parlour/core/worker';
import { startSolver } from './start-solver.js';

export type PatienceProps = BoardProps<PatienceMove, PatienceView, PatienceOptions>;

/** What the board has to say about one position, and what it offers to do next. */
export interface Advice {
  readonly words?: string;
  readonly move?: PatienceMove;
  readonly offer?: 'watch' | 'go-back';
}

const DEALING = 'Finding a winnable deal…';
const WARNING = 'With the solver’s hint, this game won’t count. Press Hint again to see it.';
const NO_HINT = {
  stuck: 'No moves are left that lead anywhere. Undo, or give up.',
  unsure: 'No good move is in sight.',
};
const VERDICTS: Record<string, Advice> = {
  solved: { words: 'This can still be won.', offer: 'watch' },
  unsolvable: { words: 'This position can’t be won.', offer: 'go-back' },
  unknown: { words: 'No win turned up in a long search.', offer: 'go-back' },
};

/** Hints, and all that a player may ask of the solver. */
export class Adviser {
  /** What the solver is doing, while it is. */
  task = $state<string>();
  positions = $state(0);
  isWatching = $state(false);
  readonly #props: () => PatienceProps;
  readonly #solver = startSolver();
  #latest = $state.raw<{ readonly about: PatienceView; readonly advice: Advice }>();
  /** Hints keep to one solution for as long as the player follows it. */
  #steps: readonly Step[] = [];
  #isAided = false;

  constructor(props: () => PatienceProps) {
    this.#props = props;
  }

  get advice(): Advice | undefined {
    return this.#latest?.about === this.#props().view ? this.#latest.advice : undefined;
  }

  /** True while the cards on the table may be about to be replaced. */
  get isDealing(): boolean {
    return this.task === DEALING;
  }

  /** The move of the known solution for the present position. */
  get nextStep(): PatienceMove | undefined {
    const keyOf = ({ piles, redeals }: Step | PatienceView): string => JSON.stringify([piles, redeals]);
    const now = keyOf(this.#props().view);
    return this.#steps.findLast((step) => keyOf(step) === now)?.move;
  }

  get #game(): Patience {
    return this.#props().game as Patience;
  }

  /** Where every card is in sight, the solver knows no more than the player, and gives the hint. */
  async hint(): Promise<void> {
    const { view, history } = this.#props();
    const isOpen = !view.piles.stock && Object.values(view.piles).every((cards) => !cards.includes(null));
    if (!isOpen || !history) {
      const found = hint(this.#game, view);
      return this.#advise(found.kind === 'move' ? found : { words: NO_HINT[found.kind] });
    }
    if (!this.#isAided && this.advice?.words !== WARNING) return this.#advise({ words: WARNING });
    const verdict = await this.#solve();
    if (verdict) this.#advise(this.nextStep ? { move: this.nextStep } : VERDICTS[verdict]!);
  }

  async judge(): Promise<void> {
    const verdict = await this.#solve();
    if (verdict) this.#advise(VERDICTS[verdict]!);
  }

  async watch(): Promise<void> {
    const verdict = await this.#solve();
    if (verdict === 'solved') this.isWatching = true;
    else if (verdict) this.#advise(VERDICTS[verdict]!);
  }

  async goBack(): Promise<void> {
    const { history, noRecord } = this.#props();
    const record = history!.record();
    noRecord('aided');
    const found = await this.#ask('Looking back…', () =>
      this.#solver.call('lastWinnable', this.#game.rules, record, this.#count),
    );
    if (!found) return;
    if (found.position === undefined)
      return this.#advise({
        words: found.isProved ? 'This deal could never be won.' : 'No win turned up, even from the deal.',
      });
    history!.rewind(found.position);
    // The board has the earlier position once the host has drawn it.
    setTimeout(() => this.#advise({ words: 'From here it can be won.', offer: 'watch' }));
  }

  /** Deals the first winnable deal from this seed on, unless it is on the table. */
  async dealWinnable(from: string): Promise<void> {
    const { options, history, newGame } = this.#props();
    const { draw, passes, suits } = options;
    const settings = JSON.parse(JSON.stringify({ draw, passes, suits }));
    const found = await this.#ask(DEALING, async () => ({
      seed: await this.#solver.call('winnableSeed', this.#game.rules, from, settings),
    }));
    if (!found) return;
    const record = history!.record();
    if (found.seed === undefined) this.#advise({ words: 'No winnable deal turned up in time.' });
    else if (found.seed !== record.seed || options.deal !== undefined)
      newGame?.({ seed: found.seed, options: settings });
    else this.#advise({ words: 'This deal can be won.' });
  }

  dealDaily(): Promise<void> {
    return this.dealWinnable(dailySeed());
  }

  /** Ends a search, if one is running. */
  stopSearch(): void {
    if (this.task) this.#solver.stop();
    this.task = undefined;
  }

  close(): void {
    this.#solver.stop();
  }

  readonly #count = (positions: number): void => void (this.positions = positions);

  #advise(advice: Advice): void {
    this.#latest = { about: this.#props().view, advice };
  }

  async #solve(): Promise<string | undefined> {
    const { history, noRecord } = this.#props();
    noRecord('aided');
    this.#isAided = true;
    if (this.nextStep) return 'solved';
    const found = await this.#ask('Thinking…', () =>
      this.#solver.call('solve', this.#game.rules, history!.record(), this.#count),
    );
    if (found?.verdict === 'solved') this.#steps = found.steps;
    return found?.verdict;
  }

  async #ask<Answer>(task: string, call: () => Promise<Answer>): Promise<Answer | undefined> {
    this.stopSearch();
    [this.task, this.positions] = [task, 0];
    try {
      const answer = await call();
      this.task = undefined;
      return answer;
    } catch (error) {
      if (wasStopped(error)) return undefined;
      this.task = undefined;
      this.#advise({ words: `The solver failed: ${(error as Error).message}` });
      return undefined;
    }
  }
}
