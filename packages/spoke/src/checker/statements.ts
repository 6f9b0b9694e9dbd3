import type { Library } from '../library.js';
import type { Expression, ExpressionOf, FunctionSyntax, Statement, StatementOf } from '../syntax/tree.js';
import type { Context } from './context.js';
import {
  checkCondition,
  checkExpression,
  checkFirstValue,
  checkNumber,
  checkTarget,
  checkValue,
} from './expressions.js';
import { checkComparable, checkOperator } from './operators.js';
import type { ClassSymbol, Routine } from './symbols.js';
import { BOOL, ERROR, INT, NOTHING, showType, unknown, type Type } from './type.js';

export function declareRoutine(
  context: Context,
  name: string,
  syntax: FunctionSyntax,
  home: { readonly owner?: ClassSymbol; readonly library?: Library; readonly outer?: Routine },
): Routine {
  const parameters = syntax.parameters.map(({ name: parameter, declared }) => {
    if (declared) return context.typeOf(declared);
    if (!syntax.isStatic) return unknown('open');
    const advice = `write it like 'int ${parameter.text}'`;
    return context.fail(parameter, "a static method declares its parameters' types", advice);
  });
  const inferred = syntax.returnsValue ? unknown('open') : NOTHING;
  const type = {
    kind: 'closure',
    parameters,
    result: syntax.result ? context.typeOf(syntax.result) : inferred,
  } as const;
  const { owner, library, outer } = home;
  return { name, syntax, type, owner, library, outer, parameters: [], captures: new Set() };
}

/** Checks the body of `context.routine`. */
export function checkBody(context: Context): void {
  const { syntax, type, parameters } = context.routine;
  context.open();
  syntax.parameters.forEach(({ name }, i) => parameters.push(context.declare(name, type.parameters[i]!)));
  for (const statement of syntax.body) checkStatement(context, statement);
  context.close();
}

function declareClosure(context: Context, node: ExpressionOf<'closure'>): Routine {
  const outer = context.routine;
  const name = outer.outer ? outer.name : `a closure in ${outer.name}`;
  return (node.routine ??= declareRoutine(context, name, node.syntax, { ...outer, outer }));
}

export function checkClosure(context: Context, node: ExpressionOf<'closure'>): Type {
  const routine = declareClosure(context, node);
  context.routine = routine;
  checkBody(context);
  context.routine = routine.outer!;
  return routine.type;
}

function checkBlock(context: Context, body: readonly Statement[]): void {
  context.open();
  for (const statement of body) checkStatement(context, statement);
  context.close();
}

function checkAssignment(context: Context, node: StatementOf<'assign'>): void {
  const { target, value, operator } = node;
  if (target.kind === 'name' && !operator && !context.isValue(target.name.text)) {
    context.observer?.choice(target.name, () => context.visible());
    if (value.kind !== 'closure') {
      node.declares = context.declare(target.name, checkFirstValue(context, target.name.text, value));
      return;
    }
    // The name comes first, so that the closure can call itself.
    const variable = (node.declares = context.declare(target.name, declareClosure(context, value).type));
    checkValue(context, value);
    variable.isChanged ||= variable.isCaptured;
    return;
  }
  const held = checkTarget(context, target);
  const given = checkValue(context, value);
  node.combined = operator ? checkOperator(context, node, operator, held, given) : given;
  const subject = 'name' in target ? `'${target.name.text}' holds` : 'this array holds';
  const advice =
    target.kind === 'name' ? 'it keeps the type of its first value, so use another variable' : undefined;
  context.solver.flow(node.combined, held, { span: value, subject, advice });
}

function checkReturn(context: Context, node: StatementOf<'return'>): void {
  const { type, name, syntax, outer, owner } = context.routine;
  if (!node.value) {
    if (type.result === NOTHING) return;
    return context.report(
      node,
      "this 'return' has no value, but another one here has",
      'give it a value too',
    );
  }
  // `|(x)=>print(x)` is a closure that gives nothing.
  const isShort = outer && node.at === node.value.at;
  const given = isShort ? checkExpression(context, node.value) : checkValue(context, node.value);
  if (owner && !outer && owner.methods.get('')!.syntax === syntax) {
    return context.report(node.value, "a constructor can't return a value", "write 'return' alone");
  }
  const handover = {
    span: node.value,
    subject: `${outer ? 'this closure' : `'${name}'`} returns`,
    widens: true,
  };
  context.solver.flow(given, type.result, handover);
  if (!isShort) return;
  context.solver.when(
    given,
    (known) => known === NOTHING && context.solver.match(known, type.result, handover),
  );
}

function itemType(context: Context, node: StatementOf<'each' | 'apply'>): Type {
  return context.solver.derive(checkValue(context, node.array), node.array, (type) => {
    if (type.kind === 'array') return type.item;
    const advice = "to repeat while a condition holds, end the line at '=>'";
    return context.fail(node.array, `this loop needs an array, not ${showType(type)}`, advice);
  });
}

function checkLoopTest(context: Context, test: Expression): void {
  const type = checkValue(context, test);
  context.solver.guess(type, BOOL, 'same');
  context.solver.when(type, (known) => known.kind === 'array' || checkCondition(context, test, known));
}

function checkApply(context: Context, node: StatementOf<'apply'>): void {
  const given = [itemType(context, node), INT];
  const span = node.closure;
  context.solver.when(checkValue(context, span), (type) => {
    if (type === ERROR) return;
    if (type.kind !== 'closure' || type.parameters.length > 2) {
      const advice = "give it a closure of an item and perhaps its index, or write '|(value)' and a block";
      return context.report(span, `this loop can't call ${showType(type)}`, advice);
    }
    type.parameters.forEach((parameter, i) =>
      context.solver.flow(given[i]!, parameter, { span, subject: 'this closure takes', widens: true }),
    );
  });
}

function checkSwitch(context: Context, node: StatementOf<'switch'>): void {
  const type = checkValue(context, node.value);
  const seen = new Set<unknown>();
  for (const { values, body } of node.cases) {
    for (const value of values) {
      checkComparable(context, value, type, checkValue(context, value));
      const constant =
        'value' in value ? value.value : value.meaning?.kind === 'item' ? value.meaning.item : value;
      if (seen.has(constant)) context.report(value, 'an earlier case has this value', 'remove one of them');
      seen.add(constant);
    }
    checkBlock(context, body);
  }
}

function checkEffect(context: Context, { value }: StatementOf<'expression'>): void {
  if (value.kind === 'step') {
    value.type = checkNumber(context, value, value.by > 0 ? '++' : '--', checkTarget(context, value.target));
  } else if (checkExpression(context, value) !== ERROR && value.kind !== 'call' && value.kind !== 'create') {
    const isComparison = value.kind === 'binary' && value.operator === '==';
    context.report(
      value,
      'this value is not used',
      isComparison ? "to assign, write '='" : 'assign it or print it',
    );
  }
}

function checkStatement(context: Context, node: Statement): void {
  const { owner, library } = context.routine;
  if (owner && !library) context.observer?.statement?.(node);
  switch (node.kind) {
    case 'expression':
      checkEffect(context, node);
      break;
    case 'assign':
      checkAssignment(context, node);
      break;
    case 'return':
      checkReturn(context, node);
      break;
    case 'if':
      for (const { test, body } of node.branches) {
        if (!context.routine.library) context.observer?.statement?.(test);
        checkCondition(context, test);
        checkBlock(context, body);
      }
      if (node.otherwise) checkBlock(context, node.otherwise);
      break;
    case 'while':
      checkLoopTest(context, node.test);
      checkBlock(context, node.body);
      break;
    case 'each': {
      const types = [itemType(context, node), INT];
      context.open();
      node.variables = node.names.map((name, i) => context.declare(name, types[i]!));
      checkBlock(context, node.body);
      context.close();
      break;
    }
    case 'apply':
      checkApply(context, node);
      break;
    case 'switch':
      checkSwitch(context, node);
      break;
    case 'broken':
      checkBlock(context, node.body);
  }
  context.solver.settle();
}
