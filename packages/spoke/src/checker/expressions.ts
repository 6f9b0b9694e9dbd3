import { didYouMean } from '../syntax/spelling.js';
import type { Expression, ExpressionOf, Field } from '../syntax/tree.js';
import { checkCall, checkCreate } from './calls.js';
import { fieldHome, type Context } from './context.js';
import { checkField, checkStaticMember, mentionMember, namedSymbol } from './members.js';
import { checkOperator } from './operators.js';
import { checkClosure } from './statements.js';
import {
  arrayOf,
  BOOL,
  ERROR,
  FLOAT,
  INT,
  NOTHING,
  NULL,
  objectOf,
  showType,
  STRING,
  unknown,
  type Type,
} from './type.js';

// A chain such as a+b+c+… nests to the left without brackets, and both later passes recurse on it.
const LONGEST_CHAIN = 400;
const NO_THIS = "a static method and a field's default have no 'this'";

/** Checks an expression that must give a value. */
export function checkValue(context: Context, node: Expression): Type {
  const type = checkExpression(context, node);
  if (node.kind !== 'call') return type;
  context.solver.when(type, (known) => {
    if (known !== NOTHING) return;
    const name = 'name' in node.callee ? `'${node.callee.name.text}'` : 'this call';
    context.report(node, `${name} gives no value`, "call it on a line of its own, or make it 'return' one");
  });
  return type === NOTHING ? (node.type = ERROR) : type;
}

/** Checks the value that gives a variable or a field its type. */
export function checkFirstValue(context: Context, name: string, node: Expression): Type {
  if (node.kind !== 'null') {
    const type = checkValue(context, node);
    context.solver.when(type, (known) => context.solver.fix(known));
    return type;
  }
  return context.fail(
    node,
    `'${name}' can't start as null`,
    `give it a type instead, like ${name}=type Card`,
  );
}

export function checkCondition(context: Context, node: Expression, type = checkValue(context, node)): void {
  const advice = "compare it with something, as in 'x!=0' or 'x!=null'";
  context.solver.flow(type, BOOL, {
    span: node,
    subject: 'a condition must be',
    advice,
  });
}

/** Checks what is about to be assigned to. */
export function checkTarget(context: Context, node: Expression): Type {
  const type = checkValue(context, node);
  if (node.meaning?.kind === 'variable' && node.kind === 'name') node.meaning.variable.isChanged = true;
  context.solver.atLast(() => {
    const { kind, meaning } = node;
    const isFixed =
      kind === 'member'
        ? meaning && meaning.kind !== 'field' && !(meaning.kind === 'property' && meaning.set)
        : kind === 'index'
          ? meaning
          : kind !== 'name';
    if (isFixed)
      context.report(node, "this can't be changed", "assign to a variable, a field or an array's item");
  });
  return ['name', 'member', 'index'].includes(node.kind) ? type : ERROR;
}

function checkName(context: Context, node: ExpressionOf<'name'>): Type {
  const { name } = node;
  const { text } = name;
  context.observer?.choice(name, () => context.visible());
  const variable = context.find(text);
  if (variable) {
    node.meaning = { kind: 'variable', variable: context.use(variable) };
    context.observer?.mention(name, {
      name: text,
      kind: 'variable',
      type: variable.type,
      home: variable.span,
    });
    return variable.type;
  }
  const { owner } = context.routine;
  const field = owner?.type.fields.get(text);
  if (owner && field && context.self) {
    node.meaning = { kind: 'field', slot: owner.type.slots.get(text)!, self: context.use(context.self) };
    context.observer?.mention(name, { name: text, kind: 'field', type: field, home: fieldHome(owner, text) });
    return field;
  }
  const isMethod = owner?.methods.has(text);
  if (field || (isMethod && !context.self)) {
    return context.fail(
      name,
      `'${text}' belongs to an instance, and ${NO_THIS}`,
      'use it in the constructor or in a method that is not static',
    );
  }
  const global = context.globals.get(text);
  if (isMethod || global?.kind === 'function' || text === 'print') {
    return context.fail(name, `'${text}' is a method`, `call it, or wrap it in a closure: |(x)=>${text}(x)`);
  }
  if (global?.kind === 'class') return context.fail(name, `'${text}' is a class`, `write create ${text}(…)`);
  if (global) return context.fail(name, `'${text}' is an enum`, `name one of its items, after '${text}.'`);
  const near = (): string | undefined =>
    context.expired.has(text)
      ? `it was made inside a block that has ended, so give it a first value before that block`
      : didYouMean(text, [...Array.from(context.visible(), (one) => one.name), 'true', 'false', 'null']);
  return context.missing(name, `there is no '${text}' here`, near, 'give it a value first');
}

export function checkNumber(context: Context, node: Expression, operator: string, operand: Type): Type {
  context.solver.guess(operand, INT);
  return context.solver.derive(operand, node, (type) =>
    type.kind === 'number'
      ? type
      : context.fail(node, `'${operator}' can't take ${showType(type)}`, 'give it a number'),
  );
}

function checkIndex(context: Context, node: ExpressionOf<'index'>): Type {
  const object = checkValue(context, node.object);
  context.solver.flow(checkValue(context, node.index), INT, {
    span: node.index,
    subject: 'an index must be',
  });
  return context.solver.derive(object, node, (type) => {
    if (type.kind === 'array') return type.item;
    if (type !== STRING)
      return context.fail(node, `${showType(type)} has no items`, 'index an array or a string');
    node.meaning = { kind: 'intrinsic', name: 'string.at' };
    return STRING;
  });
}

/** The one type of several values. Ints among floats widen. */
function common(context: Context, nodes: readonly Expression[], subject: string, advice: string): Type {
  const type = unknown('open');
  for (const node of nodes) {
    const handover = { span: node, subject, advice, widens: true };
    context.solver.flow(checkValue(context, node), type, handover);
  }
  return type;
}

function checkWrittenField(context: Context, { name, value }: Field): Type {
  if (value.kind === 'null') return checkFirstValue(context, name.text, value);
  return common(context, [value], `'${name.text}' holds`, 'give it a value of that type');
}

function infer(context: Context, node: Expression): Type {
  switch (node.kind) {
    case 'int':
      return INT;
    case 'float':
      return FLOAT;
    case 'string':
      return STRING;
    case 'bool':
      return BOOL;
    case 'null':
      return NULL;
    case 'broken':
      return ERROR;
    case 'blank':
      return context.typeOf(node.of);
    case 'name':
      return checkName(context, node);
    case 'this':
      if (!context.self) return context.fail(node, NO_THIS, 'pass the object in as a parameter');
      node.meaning = { kind: 'variable', variable: context.use(context.self) };
      return context.self.type;
    case 'array':
      if (node.of) return context.typeOf(node.of);
      if (node.items.every((item) => item.kind === 'null')) {
        const item = unknown('item');
        for (const one of node.items) {
          context.solver.flow(checkValue(context, one), item, { span: one, subject: 'this array holds' });
        }
        return arrayOf(item);
      }
      return {
        ...arrayOf(common(context, node.items, 'this array holds', "an array's items share one type")),
        isWritten: true,
      };
    case 'object':
      return {
        ...objectOf(context.fieldMap(node.fields, (field) => checkWrittenField(context, field))),
        isWritten: true,
      };
    case 'create':
      return checkCreate(context, node);
    case 'member': {
      const symbol = namedSymbol(context, node.object);
      const type = symbol
        ? checkStaticMember(context, node, symbol)
        : context.solver.derive(checkValue(context, node.object), node, (known) =>
            checkField(context, node, node.name, known),
          );
      if (context.observer) mentionMember(context, node, type, symbol);
      return type;
    }
    case 'index':
      return checkIndex(context, node);
    case 'call':
      return checkCall(context, node);
    case 'unary':
      if (node.operator === '-') return checkNumber(context, node, '-', checkValue(context, node.operand));
      checkCondition(context, node.operand);
      return BOOL;
    case 'binary':
      if (node.operator !== '&&' && node.operator !== '||') {
        const left = checkValue(context, node.left);
        return checkOperator(context, node, node.operator, left, checkValue(context, node.right));
      }
      checkCondition(context, node.left);
      checkCondition(context, node.right);
      return BOOL;
    case 'choice':
      checkCondition(context, node.test);
      return common(context, [node.yes, node.no], 'the other arm is', "the two arms of '?:' have one type");
    case 'step': {
      const type = checkNumber(context, node, node.by > 0 ? '++' : '--', checkTarget(context, node.target));
      if (node.target.meaning?.kind === 'variable') node.target.meaning.variable.isStepped = true;
      return type;
    }
    case 'closure':
      return checkClosure(context, node);
  }
}

export function checkExpression(context: Context, node: Expression): Type {
  if (context.depth >= LONGEST_CHAIN) {
    const message = `this chain is more than ${LONGEST_CHAIN} operations long`;
    return (node.type = context.fail(
      { at: node.at, end: node.at },
      message,
      'split it over several variables',
    ));
  }
  context.depth++;
  node.type = infer(context, node);
  context.depth--;
  return node.type;
}
