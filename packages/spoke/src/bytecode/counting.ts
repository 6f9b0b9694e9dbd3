import type { Variable } from '../checker/symbols.js';
import { isInt } from '../checker/type.js';
import type { Expression, Statement, StatementOf } from '../syntax/tree.js';
import { inCell } from './frame.js';

/** Spoke's `for` loop: `i<end=>` with a block that ends in `i++` or `i+=step`. Its step and test are one instruction. */
export interface Counting {
  readonly counter: Expression;
  readonly step: Expression;
  readonly end: Expression;
  readonly includesEnd: boolean;
}

/** An int variable that stays in its own register. */
function plainInt({ meaning, type }: Expression): Variable | undefined {
  const variable = meaning?.kind === 'variable' ? meaning.variable : undefined;
  return variable && isInt(type!) && !inCell(variable) && !variable.isStepped ? variable : undefined;
}

const isSimple = (node: Expression): boolean => node.kind === 'int' || plainInt(node) !== undefined;

function stepOf(last: Statement | undefined): { target: Expression; step: Expression } | undefined {
  if (last?.kind === 'assign')
    return last.operator === '+' ? { target: last.target, step: last.value } : undefined;
  if (last?.kind !== 'expression' || last.value.kind !== 'step') return undefined;
  return {
    target: last.value.target,
    step: { kind: 'int', at: last.at, end: last.end, value: last.value.by },
  };
}

export function countingOf({ test, body }: StatementOf<'while'>): Counting | undefined {
  if (test.kind !== 'binary' || (test.operator !== '<' && test.operator !== '<=')) return undefined;
  const [counter, last] = [plainInt(test.left), stepOf(body.at(-1))];
  if (!counter || !last || plainInt(last.target) !== counter || !isSimple(last.step) || !isSimple(test.right))
    return undefined;
  return { counter: test.left, step: last.step, end: test.right, includesEnd: test.operator === '<=' };
}
