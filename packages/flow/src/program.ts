import type { Draft } from './draft.js';
import { valueOf, type Question, type Step } from './steps.js';
import type { Table } from './table.js';

/**
 * Steps are laid out in a line, so that the place where a game waits is one number in its state.
 * An instruction asks a question, or runs and may give the place to go on from.
 */
export interface Instruction {
  readonly run?: (table: Draft) => number | undefined;
  readonly question?: Question<Table>;
  readonly isAllAtOnce?: boolean;
  /** The end of the deal that it is in, and how many rounds of turns are open there. */
  readonly deal: { end: number; readonly depth: number } | undefined;
}

function hasReachedTarget(table: Draft): boolean {
  const target = valueOf(table.plan.rules.scoring?.target, table.options);
  return target === undefined || Math.max(...table.totals) >= target;
}

export function compile(steps: Step<Table>): Instruction[] {
  const program: Instruction[] = [];
  let deal: Instruction['deal'];
  let depth = 0;

  const run = (action: (table: Draft) => unknown): number =>
    program.push({ deal, run: (table) => void action(table) });
  /** Adds a jump, and gives a function that aims it at whatever is added next. */
  function jump(test: (table: Draft) => boolean, target = -1): () => void {
    program.push({ deal, run: (table) => (test(table) ? target : undefined) });
    return () => (target = program.length);
  }
  function loop(isDone: (table: Draft) => boolean, body: () => void, next?: (table: Draft) => void): void {
    const leave = jump(isDone);
    const start = program.length;
    body();
    jump((table) => (next?.(table), !isDone(table)), start);
    leave();
  }

  function add(step: Step<Table>): void {
    if (typeof step === 'function') run(step);
    else if (Array.isArray(step)) step.forEach(add);
    else addShape(step as Exclude<typeof step, readonly unknown[]>);
  }

  function addShape(step: Exclude<Step<Table>, readonly unknown[] | ((table: Table) => void)>): void {
    if (step.ask !== undefined) program.push({ deal, question: step });
    else if (step.allAtOnce) program.push({ deal, question: step.allAtOnce, isAllAtOnce: true });
    else if (step.repeat) loop(step.until, () => add(step.repeat));
    else if (step.do) {
      const otherwise = jump((table) => !step.if(table));
      add(step.do);
      const leave = jump(() => true);
      otherwise();
      add(step.else ?? []);
      leave();
    } else if (step.inTurn) {
      const { from = (table) => table.after(table.dealer), until } = step;
      run((table) => table.beginRound(from(table)));
      depth++;
      const isRound = (table: Draft): boolean =>
        table.rounds[table.rounds.length - 1]!.turns >= table.seats.length;
      loop(
        until ?? isRound,
        () => add(step.inTurn),
        (table) => table.nextTurn(),
      );
      const outside = --depth;
      run((table) => table.leaveRounds(outside));
    } else if (step.eachDeal) {
      const { until = hasReachedTarget } = step;
      const [start, outer] = [program.length, deal];
      run((table) => table.beginDeal(step.dealer));
      const own = (deal = { end: -1, depth });
      add(step.eachDeal);
      [own.end, deal] = [program.length, outer];
      run((table) => table.finishDeal());
      jump(
        (table) => !table.isGuess && (table.lastDeal === null ? !until(table) : table.deals < table.lastDeal),
        start,
      );
    } else {
      const keys = Object.keys(step).join(', ');
      throw new TypeError(
        `A step needs ask, allAtOnce, inTurn, repeat, do or eachDeal; this one has ${keys || 'nothing'}`,
      );
    }
  }

  add(steps);
  return program;
}
