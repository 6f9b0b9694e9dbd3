import type { Span } from '../syntax/problem.js';
import { suggestAmong } from '../syntax/spelling.js';
import type { Expression, ExpressionOf, Name } from '../syntax/tree.js';
import { fieldHome, routineCandidate, type Candidate, type Context } from './context.js';
import type { ClassSymbol, EnumSymbol, MethodCall, Routine, Variable } from './symbols.js';
import {
  arrayOf,
  BOOL,
  haveSameFields,
  INT,
  NOTHING,
  showType,
  STRING,
  unknown,
  type ClosureType,
  type Known,
  type ObjectType,
  type Type,
} from './type.js';

type Signature = readonly [parameters: Readonly<Record<string, Type>>, result: Type];

function arrayMethod(name: string, item: Type): Signature | undefined {
  switch (name) {
    case 'add':
      return [{ item }, NOTHING];
    case 'addRange':
      return [{ items: arrayOf(item) }, NOTHING];
    case 'remove':
    case 'contains':
      return [{ item }, BOOL];
    case 'length':
      return [{}, INT];
    case 'elementAt':
    case 'removeAt':
      return [{ index: INT }, item];
    case 'setElement':
    case 'insert':
      return [{ index: INT, item }, NOTHING];
    case 'indexOf':
      return [{ item }, INT];
    case 'clear':
      return [{}, NOTHING];
    case 'copy':
      return [{}, arrayOf(item)];
  }
  return undefined;
}

const ARRAY_METHODS =
  'add addRange remove contains length elementAt setElement indexOf clear insert removeAt copy';
const STRING_METHODS = /* @__PURE__ */ new Map<string, Signature>([
  ['length', [{}, INT]],
  ['substring', [{ start: INT, end: INT }, STRING]],
  ['indexOf', [{ text: STRING }, INT]],
  ['contains', [{ text: STRING }, BOOL]],
]);

/** A built-in method of an array or a string. */
export function intrinsicMethod(type: Known, name: string): (Candidate & { type: ClosureType }) | undefined {
  const found =
    type.kind === 'array' ? arrayMethod(name, type.item) : type === STRING && STRING_METHODS.get(name);
  if (!found) return undefined;
  const [parameters, result] = found;
  const signature = { kind: 'closure', parameters: Object.values(parameters), result } as const;
  return { name, kind: 'method', type: signature, parameters: Object.keys(parameters) };
}

function methodsOf(owner: ClassSymbol | undefined, isStatic: boolean): Candidate[] {
  return [...(owner?.methods ?? [])].flatMap(([name, method]): Candidate[] => {
    if (!name || method.syntax.isStatic !== isStatic) return [];
    if (!method.library || !/^[gs]et_/.test(name)) return [routineCandidate(name, method)];
    return name[0] === 'g' ? [{ name: name.slice(4), kind: 'field', type: method.type.result }] : [];
  });
}

function membersOf(type: Known): Candidate[] {
  if (type.kind === 'object') {
    const fields = [...type.fields].map(([name, of]): Candidate => ({ name, kind: 'field', type: of }));
    const shared = type.owner?.methods.get('')!.library ? methodsOf(type.owner, true) : [];
    return [...fields, ...methodsOf(type.owner, false), ...shared.filter(({ kind }) => kind === 'method')];
  }
  if (type.kind === 'enum') return ['name', 'index', 'value'].map((name) => ({ name, kind: 'field' }));
  const names = type.kind === 'array' ? ARRAY_METHODS.split(' ') : [...STRING_METHODS.keys()];
  return names.flatMap((name) => intrinsicMethod(type, name) ?? []);
}

function staticsOf(symbol: ClassSymbol | EnumSymbol): Candidate[] {
  if (symbol.kind === 'class') return methodsOf(symbol, true);
  return [...symbol.items.keys()].map((name) => ({ name, kind: 'item', type: symbol.type }));
}

/** Tells an editor what may follow the dot. */
export function offerMembers(context: Context, name: Name, of: Known | ClassSymbol | EnumSymbol): void {
  if (!context.observer) return;
  const list = (): Candidate[] => ('name' in of ? staticsOf(of) : membersOf(of));
  context.observer.choice(name, list);
}

export function noMember(context: Context, type: Known, name: Name, what: 'field' | 'method'): Type {
  const { text } = name;
  const owner = type.kind === 'object' ? type.owner : undefined;
  if (owner?.methods.get(text)?.syntax.isStatic) {
    return context.fail(name, `'${text}' is static`, `call it through its class: ${owner.name}.${text}(…)`);
  }
  if (what === 'field' && (owner?.methods.has(text) || intrinsicMethod(type, text))) {
    return context.fail(name, `'${text}' is a method`, `call it: ${text}()`);
  }
  const near = (): string =>
    suggestAmong(
      text,
      membersOf(type).map((member) => member.name),
    );
  return context.missing(name, `'${showType(type)}' has no ${what} '${text}'`, near, 'check its spelling');
}

export function noStatic(context: Context, symbol: ClassSymbol | EnumSymbol, name: Name): Type {
  const { text } = name;
  if (symbol.kind === 'class' && symbol.methods.get(text)?.syntax.isStatic) {
    return context.fail(name, `'${text}' is a method`, `call it: ${text}(…)`);
  }
  if (symbol.kind === 'class' && (symbol.methods.has(text) || symbol.type.fields.has(text))) {
    return context.fail(
      name,
      `'${text}' is not static`,
      `use it on an instance, from create ${symbol.name}(…)`,
    );
  }
  const message = `'${symbol.name}' has no ${symbol.kind === 'enum' ? 'item' : 'static method'} '${text}'`;
  const near = (): string =>
    suggestAmong(
      text,
      staticsOf(symbol).map((member) => member.name),
    );
  return context.missing(name, message, near, 'check its spelling');
}

/** The class or enum that an expression names, if it names one. */
export function namedSymbol(context: Context, node: Expression): ClassSymbol | EnumSymbol | undefined {
  if (node.kind !== 'name' || context.isValue(node.name.text)) return undefined;
  const global = context.globals.get(node.name.text);
  if (!global || global.kind === 'function') return undefined;
  context.mentionSymbol(node, global);
  return global;
}

export function checkStaticMember(
  context: Context,
  node: ExpressionOf<'member'>,
  symbol: ClassSymbol | EnumSymbol,
): Type {
  offerMembers(context, node.name, symbol);
  const item = symbol.kind === 'enum' && symbol.items.get(node.name.text);
  if (item) {
    node.meaning = { kind: 'item', item };
    return symbol.type;
  }
  const getter = symbol.kind === 'class' && symbol.methods.get(`get_${node.name.text}`);
  if (!getter || !getter.library || !getter.syntax.isStatic) return noStatic(context, symbol, node.name);
  node.meaning = { kind: 'static', routine: getter };
  return getter.type.result;
}

function checkItemValue(context: Context, node: ExpressionOf<'member'>, symbol: EnumSymbol): Type {
  const named = node.object.meaning?.kind === 'item' ? node.object.meaning.item : undefined;
  const values = (named ? [named] : [...symbol.items.values()]).flatMap((item) => item.value ?? []);
  if (values.length === 0) {
    return context.fail(node.name, `'${named?.name ?? symbol.name}' has no value`, "use '.name' or '.index'");
  }
  node.meaning = { kind: 'itemValue', symbol };
  const type = unknown('open');
  const subject = `to read '.value' of any '${symbol.name}', each value must be`;
  const advice = 'give the items values of one type, or name the item';
  for (const value of values) {
    context.solver.flow(value.type.result, type, { span: node.name, subject, widens: true, advice });
  }
  return type;
}

/** `object.name`, once the object's type is known. */
export function checkField(context: Context, node: Expression, name: Name, type: Known): Type {
  const { text } = name;
  offerMembers(context, name, type);
  if (type.kind === 'enum' && node.kind === 'member') {
    if (text === 'value') return checkItemValue(context, node, type.symbol);
    if (text === 'name' || text === 'index') {
      node.meaning = { kind: 'intrinsic', name: `enum.${text}` };
      return text === 'name' ? STRING : INT;
    }
  }
  if (type.kind !== 'object') return noMember(context, type, name, 'field');
  const field = type.fields.get(text);
  if (field) {
    node.meaning = { kind: 'field', slot: type.slots.get(text)! };
    return field;
  }
  const get = findMethod(context, type, `get_${text}`, name);
  if (!get?.library) return noMember(context, type, name, 'field');
  node.meaning = { kind: 'property', get, set: get.owner!.methods.get(`set_${text}`) };
  return get.type.result;
}

/** An object is of one type with any class of its structure, so it has that class's methods too. */
export function findMethod(
  context: Context,
  type: ObjectType,
  name: string,
  span: Span,
): Routine | undefined {
  const own = type.owner?.methods.get(name);
  if (own || type.fields.size === 0) return own?.syntax.isStatic ? undefined : own;
  const twin = context.classes.findLast(
    (other) => other.methods.get(name)?.syntax.isStatic === false && haveSameFields(other.type, type),
  );
  if (twin) context.solver.flow(type, twin.type, { span, subject: `'${name}' is a method of` });
  return twin?.methods.get(name);
}

export function methodCall(
  context: Context,
  span: Span,
  routine: Routine,
  receiver: ObjectType,
  self?: Variable,
): MethodCall {
  const call: MethodCall = { kind: 'method', routine, receiver, self };
  context.methodCalls.push({ call, span });
  return call;
}

/** Tells an editor what `object.name` is, and where it is declared once the object's type is known. */
export function mentionMember(
  context: Context,
  { object, name }: ExpressionOf<'member'>,
  type: Type,
  symbol: ClassSymbol | EnumSymbol | undefined,
): void {
  const mention = (home?: Span): void =>
    context.observer?.mention(name, { name: name.text, kind: 'field', type, home });
  mention(
    symbol?.kind === 'enum'
      ? symbol.syntax.items.find((item) => item.name.text === name.text)?.name
      : undefined,
  );
  if (!symbol)
    context.solver.when(
      object.type!,
      (of) => of.kind === 'object' && mention(fieldHome(of.owner, name.text)),
    );
}
