import type { Library } from '../library.js';
import type { ClassSyntax, EnumSyntax, FileSyntax, FunctionSyntax, Name } from '../syntax/tree.js';
import { routineCandidate, type Context } from './context.js';
import { checkFirstValue } from './expressions.js';
import { checkBody, declareRoutine } from './statements.js';
import type { ClassSymbol, EnumSymbol, Global, Item, Routine } from './symbols.js';
import { groupOf, objectOf, unknown, type Known, type ObjectType, type Unknown } from './type.js';

const twice = (context: Context, name: Name): void =>
  context.report(
    name,
    `${name.text ? `'${name.text}'` : 'the constructor'} is declared twice`,
    'rename or remove one',
  );

function bodiless(name: Name): FunctionSyntax {
  return { name: { ...name, text: '' }, isStatic: false, parameters: [], body: [], returnsValue: false };
}

function declareClass(context: Context, syntax: ClassSyntax): ClassSymbol {
  const type = objectOf(context.fieldMap(syntax.fields, () => unknown('derived')));
  const symbol: ClassSymbol = { kind: 'class', name: syntax.name.text, syntax, type, methods: new Map() };
  type.owner = symbol;
  context.classes.push(symbol);
  return symbol;
}

function declareEnum(context: Context, syntax: EnumSyntax, library: Library | undefined): EnumSymbol {
  const type = { kind: 'enum' } as Known & { symbol: EnumSymbol };
  const owner: EnumSymbol = (type.symbol = {
    kind: 'enum',
    name: syntax.name.text,
    syntax,
    type,
    items: new Map(),
  });
  for (const { name, value } of syntax.items) {
    if (owner.items.has(name.text)) twice(context, name);
    const item: Item = { name: name.text, index: owner.items.size, owner };
    owner.items.set(name.text, item);
    if (!value) continue;
    const body = [{ kind: 'return', at: name.at, end: value.end, value } as const];
    const thunk = { ...bodiless(name), isStatic: true, body, returnsValue: true };
    item.value = declareRoutine(context, `${owner.name}.${name.text}`, thunk, { library });
  }
  return owner;
}

function declareMethods(context: Context, owner: ClassSymbol, library: Library | undefined): Routine[] {
  const { methods, name } = owner.syntax;
  const all = methods.some((method) => !method.name.text) ? methods : [bodiless(name), ...methods];
  return all.map((syntax) => {
    const { text } = syntax.name;
    const routine = declareRoutine(context, text ? `${owner.name}.${text}` : owner.name, syntax, {
      owner,
      library,
    });
    const isBlank = library && !text && syntax.parameters.length + syntax.body.length === 0;
    if (isBlank && all.some((other) => other !== syntax && !other.name.text)) owner.blank = routine;
    else if (owner.methods.has(text) || owner.type.fields.has(text)) twice(context, syntax.name);
    else owner.methods.set(text, routine);
    if (text) context.observer?.mention(syntax.name, routineCandidate(text, routine));
    return routine;
  });
}

function checkDefaults(context: Context, owner: ClassSymbol): void {
  context.routine = owner.methods.get('')!;
  context.self = undefined;
  for (const { name, value } of owner.syntax.fields) {
    const type = checkFirstValue(context, name.text, value);
    const field = owner.type.fields.get(name.text) as Unknown;
    if (!field.is) context.solver.define(field, type, value);
    context.observer?.mention(name, { name: name.text, kind: 'field', type, home: name });
  }
  context.solver.settle();
}

function checkRoutine(context: Context, routine: Routine): void {
  const { owner, syntax } = routine;
  context.routine = routine;
  context.expired.clear();
  context.open();
  const hasSelf = owner && !syntax.isStatic;
  context.self = routine.self = hasSelf
    ? context.declare({ text: 'this', at: -1, end: -1 }, owner.type)
    : undefined;
  checkBody(context);
  context.close();
}

/** Checks a program or a library. Its names, but for those of a library that start with `_`, stay in reach. */
export function checkFile(context: Context, file: FileSyntax, library?: Library): void {
  const own = new Set<string>();
  const publish = <T extends Global>(name: Name, symbol: T): T => {
    if (own.has(name.text)) twice(context, name);
    else if (['int', 'float', 'string', 'bool'].includes(name.text)) {
      context.report(name, `'${name.text}' is a built-in type`, 'choose another name');
    } else context.globals.set(name.text, symbol);
    own.add(name.text);
    return symbol;
  };
  context.doubtful = file.doubtful;
  const classes = file.classes.map((syntax) => publish(syntax.name, declareClass(context, syntax)));
  const enums = file.enums.map((syntax) => publish(syntax.name, declareEnum(context, syntax, library)));
  const functions = file.functions.map((syntax) => {
    const routine = declareRoutine(context, syntax.name.text, { ...syntax, isStatic: true }, { library });
    return publish(syntax.name, { kind: 'function', routine }).routine;
  });
  const methods = classes.flatMap((owner) => declareMethods(context, owner, library));
  const values = enums.flatMap(({ items }) => [...items.values()].flatMap((item) => item.value ?? []));
  for (const owner of classes) checkDefaults(context, owner);
  for (const routine of [...values, ...functions, ...methods]) checkRoutine(context, routine);
  if (library) for (const name of own) if (name.startsWith('_')) context.globals.delete(name);
}

/**
 * Classes of one structure are one type, so a variable may hold instances of several. Where a program does mix them,
 * a call goes to the method of the instance's own class, and those methods must have one signature.
 */
function findRivals(context: Context): void {
  const groups = new Map<ObjectType, Map<string, Routine[]>>();
  for (const { type, methods } of context.classes) {
    const byName = groups.get(groupOf(type)) ?? new Map<string, Routine[]>();
    groups.set(groupOf(type), byName);
    for (const [name, method] of methods) {
      if (!method.syntax.isStatic && !byName.get(name)?.push(method)) byName.set(name, [method]);
    }
  }
  const matched = new Set<readonly Routine[]>();
  for (const { call, span } of context.methodCalls) {
    const rivals = groups.get(groupOf(call.receiver))?.get(call.routine.syntax.name.text) ?? [];
    if (rivals.length < 2) continue;
    call.rivals = rivals;
    if (matched.has(rivals)) continue;
    matched.add(rivals);
    for (const rival of rivals) {
      const subject = `this may also call '${rival.name}', which must then be`;
      context.solver.match(rival.type, call.routine.type, {
        span,
        subject,
        advice: 'make the two methods alike',
      });
    }
  }
  context.solver.settle();
}

/** Settles what is left once every file has been walked. */
export function finishChecking(context: Context): void {
  const { solver, methodCalls } = context;
  const progress = (): number => solver.mixes + methodCalls.length;
  const mixUntilStill = (): void => {
    for (let before = -1; solver.mixes > 0 && before !== progress(); findRivals(context)) before = progress();
  };
  for (let before = -1; before !== progress();) {
    mixUntilStill();
    before = progress();
    solver.guessTheRest();
  }
  solver.finish();
}
