import type { Library } from '../library.js';
import type { Span } from '../syntax/problem.js';
import type { ClassSyntax, EnumSyntax, FunctionSyntax } from '../syntax/tree.js';
import type { ClosureType, Known, ObjectType, Type } from './type.js';

export interface Variable {
  readonly name: string;
  readonly span: Span;
  readonly type: Type;
  readonly home: Routine;
  isCaptured: boolean;
  /** A captured variable that never changes is copied; one that does is shared through a cell. */
  isChanged: boolean;
  /** `++` changes it in the middle of an expression. */
  isStepped: boolean;
}

/** A method, a constructor, a closure, a library's function, or the value of an enum's item. */
export interface Routine {
  /** As a stack trace shows it. */
  readonly name: string;
  readonly syntax: FunctionSyntax;
  readonly type: ClosureType;
  readonly owner: ClassSymbol | undefined;
  readonly library: Library | undefined;
  /** For a closure, the routine that it is written in. */
  readonly outer?: Routine;
  self?: Variable;
  readonly parameters: Variable[];
  readonly captures: Set<Variable>;
}

export interface ClassSymbol {
  readonly kind: 'class';
  readonly name: string;
  readonly syntax: ClassSyntax;
  readonly type: ObjectType;
  /** The constructor's name is empty. */
  readonly methods: Map<string, Routine>;
  /** A library's class may have a second constructor, with no parameters and no body. */
  blank?: Routine;
}

export interface Item {
  readonly name: string;
  readonly index: number;
  readonly owner: EnumSymbol;
  value?: Routine;
}

export interface EnumSymbol {
  readonly kind: 'enum';
  readonly name: string;
  readonly syntax: EnumSyntax;
  readonly type: Known;
  readonly items: Map<string, Item>;
}

export type Global = ClassSymbol | EnumSymbol | { readonly kind: 'function'; readonly routine: Routine };

export interface MethodCall {
  readonly kind: 'method';
  readonly routine: Routine;
  readonly receiver: ObjectType;
  /** Set when `this.` was left out. */
  readonly self?: Variable;
  /** The method of this name in each class whose instances may turn up here, if there are several. */
  rivals?: readonly Routine[];
}

/** What a name, a member or a call turned out to refer to. */
export type Meaning =
  | MethodCall
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'field'; readonly slot: number; readonly self?: Variable }
  /** A library's computed field: the methods `get_name` and `set_name`. */
  | { readonly kind: 'property'; readonly get: Routine; readonly set: Routine | undefined }
  | { readonly kind: 'item'; readonly item: Item }
  | { readonly kind: 'itemValue'; readonly symbol: EnumSymbol }
  | { readonly kind: 'static'; readonly routine: Routine }
  | { readonly kind: 'intrinsic'; readonly name: string }
  | { readonly kind: 'closure' };
