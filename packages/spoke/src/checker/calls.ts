import type { Span } from '../syntax/problem.js';
import { didYouMean } from '../syntax/spelling.js';
import type { Expression, ExpressionOf, Name } from '../syntax/tree.js';
import { fieldHome, routineCandidate, type Candidate, type Context } from './context.js';
import { checkValue } from './expressions.js';
import {
  checkField,
  findMethod,
  intrinsicMethod,
  methodCall,
  namedSymbol,
  noMember,
  noStatic,
  offerMembers,
} from './members.js';
import type { Routine } from './symbols.js';
import { ERROR, NOTHING, showType, type ClosureType, type Type } from './type.js';

type Call = ExpressionOf<'call'>;
type Callee = Pick<Candidate, 'name' | 'parameters'> & { readonly type: ClosureType };

function pass(
  context: Context,
  span: Span,
  args: readonly Expression[],
  callee: Callee,
  widens = true,
): Type {
  const { name, type, parameters = type.parameters.map(showType) } = callee;
  const wanted = type.parameters.length;
  if (args.length !== wanted) {
    const message = `'${name}' takes ${wanted} argument${wanted === 1 ? '' : 's'}, not ${args.length}`;
    context.report(span, message, `call it like ${name}(${parameters.join(', ')})`);
    // Its parameters would otherwise be guessed, and the guesses complained about.
    for (const parameter of type.parameters) context.solver.guess(parameter, ERROR);
    return type.result;
  }
  args.forEach((arg, i) => {
    const subject = `${callee.parameters ? `'${parameters[i]}'` : `argument ${i + 1}`} of '${name}' takes`;
    context.solver.flow(arg.type!, type.parameters[i]!, { span: arg, subject, widens });
  });
  return type.result;
}

function callRoutine(
  context: Context,
  node: Call | ExpressionOf<'create'>,
  name: Name,
  routine: Routine,
): Type {
  const candidate = routineCandidate(name.text, routine);
  context.observer?.mention(name, candidate);
  return pass(context, node, node.args, { ...candidate, type: routine.type });
}

function callClosure(context: Context, node: Call, callee: Type): Type {
  const name = 'name' in node.callee ? node.callee.name.text : 'the closure';
  return context.solver.derive(callee, node, (type) => {
    if (type.kind !== 'closure') {
      return context.fail(node.callee, `${showType(type)} can't be called`, 'remove the brackets after it');
    }
    node.meaning = { kind: 'closure' };
    return pass(context, node, node.args, { name, type });
  });
}

function callMember(context: Context, node: Call, callee: ExpressionOf<'member'>): Type {
  const { name } = callee;
  const symbol = namedSymbol(context, callee.object);
  if (symbol) {
    offerMembers(context, name, symbol);
    const routine = symbol.kind === 'class' && symbol.methods.get(name.text);
    if (!routine || !routine.syntax.isStatic) return noStatic(context, symbol, name);
    node.meaning = { kind: 'static', routine };
    return callRoutine(context, node, name, routine);
  }
  return context.solver.derive(checkValue(context, callee.object), node, (type) => {
    offerMembers(context, name, type);
    const intrinsic = intrinsicMethod(type, name.text);
    if (intrinsic) {
      node.meaning = { kind: 'intrinsic', name: `${type.kind}.${name.text}` };
      context.observer?.mention(name, intrinsic);
      return pass(context, node, node.args, intrinsic, false);
    }
    if (type.kind === 'enum' || (type.kind === 'object' && type.fields.has(name.text))) {
      return callClosure(context, node, (callee.type = checkField(context, callee, name, type)));
    }
    const routine = type.kind === 'object' && findMethod(context, type, name.text, name);
    if (!routine) {
      const shared = type.kind === 'object' ? type.owner?.methods.get(name.text) : undefined;
      if (!shared?.library) return noMember(context, type, name, 'method');
      node.meaning = { kind: 'static', routine: shared };
      return callRoutine(context, node, name, shared);
    }
    node.meaning = methodCall(context, name, routine, type);
    return callRoutine(context, node, name, routine);
  });
}

function callName(context: Context, node: Call, name: Name): Type | undefined {
  const { text } = name;
  if (context.isValue(text)) return undefined;
  context.observer?.choice(name, () => context.visible());
  const { owner } = context.routine;
  const method = owner?.methods.get(text);
  if (owner && method) {
    if (method.syntax.isStatic) return noMember(context, owner.type, name, 'method');
    if (!context.self) return undefined;
    node.meaning = methodCall(context, name, method, owner.type, context.use(context.self));
    return callRoutine(context, node, name, method);
  }
  if (text === 'print') {
    if (node.args.length > 1) context.report(node, "'print' takes one value", "join them with '+'");
    node.meaning = { kind: 'intrinsic', name: 'print' };
    return NOTHING;
  }
  const global = context.globals.get(text);
  if (global?.kind !== 'function') return undefined;
  node.meaning = { kind: 'static', routine: global.routine };
  return callRoutine(context, node, name, global.routine);
}

export function checkCall(context: Context, node: Call): Type {
  const { callee } = node;
  for (const arg of node.args) checkValue(context, arg);
  if (callee.kind === 'member') return callMember(context, node, callee);
  const named = callee.kind === 'name' && callName(context, node, callee.name);
  return named || callClosure(context, node, checkValue(context, callee));
}

export function checkCreate(context: Context, node: ExpressionOf<'create'>): Type {
  const { name } = node;
  for (const arg of node.args) checkValue(context, arg);
  context.fieldMap(node.fields, ({ value }) => checkValue(context, value));
  const classes = (): Candidate[] => [...context.globalCandidates()].filter(({ kind }) => kind === 'class');
  context.observer?.choice(name, classes);
  const symbol = context.globals.get(name.text);
  if (symbol?.kind !== 'class') {
    const near = (): string | undefined =>
      didYouMean(
        name.text,
        classes().map((one) => one.name),
      );
    return context.missing(
      name,
      `there is no class '${name.text}'`,
      near,
      `declare it with 'class ${name.text}'`,
    );
  }
  const routine = (node.args.length === 0 && symbol.blank) || symbol.methods.get('')!;
  node.meaning = { kind: 'static', routine };
  if (!context.doubtful.has(`${name.text}()`)) callRoutine(context, node, name, routine);
  for (const field of node.fields) {
    const { text } = field.name;
    const type = symbol.type.fields.get(text);
    offerMembers(context, field.name, symbol.type);
    if (type)
      context.observer?.mention(field.name, {
        name: text,
        kind: 'field',
        type,
        home: fieldHome(symbol, text),
      });
    const handover = { span: field.value, subject: `'${text}' holds` };
    if (type) context.solver.flow(field.value.type!, type, handover);
    else if (symbol.methods.has(`get_${text}`)) {
      context.report(field.name, `'${text}' is worked out from other fields`, 'set it on the next line');
    } else noMember(context, symbol.type, field.name, 'field');
  }
  return symbol.type;
}
