import type { Span } from '../syntax/problem.js';
import type { Context } from './context.js';
import { BOOL, INT, resolve, showType, STRING, type Known, type Type } from './type.js';

const JOINABLE = ['string', 'number', 'bool', 'enum'];

function refuse(context: Context, span: Span, operator: string, a: Known, b: Known): Type {
  const advice =
    operator === '+'
      ? 'it adds numbers, and joins a string to a string, a number, a bool or an enum item'
      : `it takes two numbers${'<>'.includes(operator[0]!) ? ' or two strings' : ''}`;
  return context.fail(span, `'${operator}' can't take ${showType(a)} and ${showType(b)}`, advice);
}

/** Checks that two values may be compared with `==`. */
export function checkComparable(context: Context, span: Span, left: Type, right: Type): void {
  const { solver } = context;
  solver.guess(left, right);
  solver.guess(right, left);
  solver.when(left, (a) =>
    solver.when(right, (b) => {
      if (a.kind === 'number' && b.kind === 'number') return;
      const hint =
        (a.kind === 'enum') !== (b.kind === 'enum') ? ", so use the item's '.value' or '.name'" : '';
      const advice = `only values of one type can be compared${hint}`;
      const [from, to] = a.kind === 'null' ? [a, b] : [b, a];
      if (to.kind !== 'nothing') solver.flow(from, to, { span, subject: 'this comparison needs', advice });
    }),
  );
}

/** The type of arithmetic, joining or a comparison. */
export function checkOperator(context: Context, span: Span, operator: string, left: Type, right: Type): Type {
  if (operator === '==' || operator === '!=') {
    checkComparable(context, span, left, right);
    return BOOL;
  }
  const { solver } = context;
  const isOrder = operator[0] === '<' || operator[0] === '>';
  const takesStrings = isOrder || operator === '+';
  const evidence = operator === '+' ? 'beside' : 'fits';
  solver.guess(left, takesStrings ? right : INT, evidence);
  solver.guess(right, takesStrings ? left : INT, evidence);
  const result = solver.derive(left, span, (a) =>
    solver.derive(right, span, (b) => {
      if (a.kind === 'number' && b.kind === 'number') return isOrder ? BOOL : solver.wider(a, b);
      if (isOrder && a === STRING && b === STRING) return BOOL;
      const joins = (a === STRING || b === STRING) && JOINABLE.includes(a.kind) && JOINABLE.includes(b.kind);
      return operator === '+' && joins ? STRING : refuse(context, span, operator, a, b);
    }),
  );
  if (isOrder) return BOOL;
  // A join is a string whatever its other side turns out to be, and recursion may need to know so early.
  return operator === '+' && (resolve(left) === STRING || resolve(right) === STRING) ? STRING : result;
}
