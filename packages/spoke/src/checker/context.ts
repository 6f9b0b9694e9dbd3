import type { Report, Span } from '../syntax/problem.js';
import { didYouMean } from '../syntax/spelling.js';
import type { Name, TypeSyntax } from '../syntax/tree.js';
import { Solver } from './solver.js';
import type { ClassSymbol, EnumSymbol, Global, MethodCall, Routine, Variable } from './symbols.js';
import { arrayOf, BOOL, ERROR, FLOAT, INT, NOTHING, objectOf, STRING, type Type } from './type.js';

/** A name that may be written at some place. */
export interface Candidate {
  readonly name: string;
  readonly kind: 'variable' | 'field' | 'method' | 'class' | 'enum' | 'item';
  readonly type?: Type;
  readonly parameters?: readonly string[];
  /** Where it is declared. */
  readonly home?: Span;
}

/** Lets an editor see what the checker sees. */
export interface Observer {
  mention(span: Span, candidate: Candidate): void;
  choice(span: Span, candidates: () => Iterable<Candidate>): void;
  statement?(span: Span): void;
}

const PRIMITIVES = /* @__PURE__ */ new Map<string, Type>([
  ['int', INT],
  ['float', FLOAT],
  ['string', STRING],
  ['bool', BOOL],
]);
// Searching for near names is the costly part of an error, and nobody reads this many.
const MOST_SEARCHES = 300;

export function routineCandidate(name: string, { type, syntax }: Routine): Candidate {
  return {
    name,
    kind: 'method',
    type,
    parameters: syntax.parameters.map((one) => one.name.text),
    home: syntax.name,
  };
}

export const fieldHome = (owner: ClassSymbol | undefined, field: string): Span | undefined =>
  owner?.syntax.fields.find(({ name }) => name.text === field)?.name;

/** The names in reach of the code that is being checked. */
export class Context {
  readonly solver: Solver;
  readonly classes: ClassSymbol[] = [];
  readonly methodCalls: { readonly call: MethodCall; readonly span: Span }[] = [];
  /** The program's own names hide those of its libraries. */
  globals = new Map<string, Global>();
  doubtful: ReadonlySet<string> = new Set();
  routine!: Routine;
  /** Absent in a static method and in a field's default. */
  self: Variable | undefined;
  /** Variables of this method whose blocks have ended. */
  readonly expired = new Set<string>();
  depth = 0;
  readonly #scopes: Map<string, Variable>[] = [];
  #searches = 0;

  constructor(
    readonly report: Report,
    readonly observer: Observer | undefined,
  ) {
    this.solver = new Solver(report);
  }

  fail(span: Span, message: string, suggestion: string): Type {
    this.report(span, message, suggestion);
    return ERROR;
  }

  /** Reports a name that is not there, unless a line that did not parse may have declared it. */
  missing(name: Name, message: string, suggest: () => string | undefined, otherwise: string): Type {
    if (this.doubtful.has(name.text)) return ERROR;
    return this.fail(name, message, (this.#searches++ < MOST_SEARCHES && suggest()) || otherwise);
  }

  open(): void {
    this.#scopes.push(new Map());
  }

  close(): void {
    for (const name of this.#scopes.pop()!.keys()) this.expired.add(name);
  }

  declare(name: Name, type: Type): Variable {
    const scope = this.#scopes.at(-1)!;
    if (scope.has(name.text)) this.report(name, `'${name.text}' is named twice`, 'rename one of them');
    const home = this.routine;
    const variable = {
      name: name.text,
      span: name,
      type,
      home,
      isCaptured: false,
      isChanged: false,
      isStepped: false,
    };
    scope.set(name.text, variable);
    this.observer?.mention(name, { name: name.text, kind: 'variable', type, home: name });
    return variable;
  }

  find(name: string): Variable | undefined {
    for (let i = this.#scopes.length - 1; i >= 0; i--) {
      const variable = this.#scopes[i]!.get(name);
      if (variable) return variable;
    }
    return undefined;
  }

  /** Notes a use, which makes each closure between here and the variable's home capture it. */
  use(variable: Variable): Variable {
    for (let routine = this.routine; routine !== variable.home; routine = routine.outer!) {
      routine.captures.add(variable);
      variable.isCaptured = true;
    }
    return variable;
  }

  /** Whether a variable or a field has this name. */
  isValue(name: string): boolean {
    return this.find(name) !== undefined || (!!this.self && this.routine.owner!.type.fields.has(name));
  }

  *visible(): Generator<Candidate> {
    for (const scope of this.#scopes.toReversed()) {
      for (const { name, type } of scope.values())
        if (name !== 'this') yield { name, kind: 'variable', type };
    }
    if (this.self) {
      const { type, methods } = this.routine.owner!;
      for (const [name, of] of type.fields) yield { name, kind: 'field', type: of };
      for (const [name, method] of methods)
        if (name && !method.syntax.isStatic) yield routineCandidate(name, method);
    }
    yield { name: 'print', kind: 'method' };
    yield* this.globalCandidates();
  }

  *globalCandidates(): Generator<Candidate> {
    for (const [name, global] of this.globals) {
      yield global.kind === 'function' ? routineCandidate(name, global.routine) : { name, kind: global.kind };
    }
  }

  mentionSymbol(span: Span, { name, kind, type, syntax }: ClassSymbol | EnumSymbol): void {
    this.observer?.mention(span, { name, kind, type, home: syntax.name });
  }

  typeOf(syntax: TypeSyntax): Type {
    switch (syntax.kind) {
      case 'array':
        return arrayOf(this.typeOf(syntax.item));
      case 'object':
        return objectOf(this.fieldMap(syntax.fields, ({ of }) => this.typeOf(of)));
      case 'closure': {
        const result = syntax.result ? this.typeOf(syntax.result) : NOTHING;
        return { kind: 'closure', parameters: syntax.parameters.map((one) => this.typeOf(one)), result };
      }
      case 'named': {
        const { name } = syntax;
        this.observer?.choice(name, () => [
          ...Array.from(PRIMITIVES.keys(), (text) => ({ name: text, kind: 'class' as const })),
          ...[...this.globalCandidates()].filter(({ kind }) => kind !== 'method'),
        ]);
        const global = this.globals.get(name.text);
        if (global && global.kind !== 'function') this.mentionSymbol(name, global);
        const type = PRIMITIVES.get(name.text) ?? (global?.kind === 'function' ? undefined : global?.type);
        const near = (): string | undefined =>
          didYouMean(name.text, [...PRIMITIVES.keys(), ...this.globals.keys()]);
        return type ?? this.missing(name, `there is no type '${name.text}'`, near, 'name a class or an enum');
      }
    }
  }

  fieldMap<T extends { readonly name: Name }>(
    fields: readonly T[],
    typeOf: (field: T) => Type,
  ): Map<string, Type> {
    const types = new Map<string, Type>();
    for (const field of fields) {
      const { name } = field;
      if (types.has(name.text))
        this.report(name, `'${name.text}' is named twice`, 'rename or remove one of them');
      types.set(name.text, typeOf(field));
    }
    return types;
  }
}
