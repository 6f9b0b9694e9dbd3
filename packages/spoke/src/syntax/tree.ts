// The parser builds these nodes. The checker fills in the fields that are not readonly.
import type { Meaning, Routine, Variable } from '../checker/symbols.js';
import type { Type } from '../checker/type.js';
import type { Span } from './problem.js';

export interface Name extends Span {
  readonly text: string;
}

export type TypeSyntax =
  | { readonly kind: 'named'; readonly name: Name }
  | { readonly kind: 'array'; readonly item: TypeSyntax }
  | { readonly kind: 'object'; readonly fields: readonly { name: Name; of: TypeSyntax }[] }
  | { readonly kind: 'closure'; readonly parameters: readonly TypeSyntax[]; readonly result?: TypeSyntax };

export interface Field {
  readonly name: Name;
  readonly value: Expression;
}

export interface Parameter {
  readonly name: Name;
  readonly declared?: TypeSyntax;
}

export interface FunctionSyntax {
  /** Its text is empty for a constructor or a closure. */
  readonly name: Name;
  readonly isStatic: boolean;
  readonly parameters: readonly Parameter[];
  readonly result?: TypeSyntax;
  readonly body: readonly Statement[];
  /** Whether any `return` in it has a value. */
  readonly returnsValue: boolean;
}

type Shape =
  | { readonly kind: 'int' | 'float'; readonly value: number }
  | { readonly kind: 'string'; readonly value: string }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'null' | 'broken' }
  | { readonly kind: 'this' }
  | { readonly kind: 'name'; readonly name: Name }
  | { readonly kind: 'blank'; readonly of: TypeSyntax }
  | { readonly kind: 'array'; readonly items: readonly Expression[]; readonly of?: TypeSyntax }
  | { readonly kind: 'object'; readonly fields: readonly Field[] }
  | {
      readonly kind: 'create';
      readonly name: Name;
      readonly args: readonly Expression[];
      readonly fields: readonly Field[];
    }
  | { readonly kind: 'member'; readonly object: Expression; readonly name: Name }
  | { readonly kind: 'index'; readonly object: Expression; readonly index: Expression }
  | { readonly kind: 'call'; readonly callee: Expression; readonly args: readonly Expression[] }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Expression }
  | {
      readonly kind: 'binary';
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: 'choice'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  | { readonly kind: 'step'; readonly by: 1 | -1; readonly isPrefix: boolean; readonly target: Expression }
  | { readonly kind: 'closure'; readonly syntax: FunctionSyntax; routine?: Routine };

export type Expression = Span & Shape & { type?: Type; meaning?: Meaning };
export type ExpressionOf<Kind extends Expression['kind']> = Expression & { readonly kind: Kind };

export interface Branch {
  readonly test: Expression;
  readonly body: readonly Statement[];
}

export interface Case {
  /** An empty case's values are gathered into the next one. */
  readonly values: readonly Expression[];
  readonly isDefault: boolean;
  readonly body: readonly Statement[];
}

export type Statement = Span &
  (
    | { readonly kind: 'expression'; readonly value: Expression }
    | {
        readonly kind: 'assign';
        /** Empty for `=`, `+` for `+=`, and so on. */
        readonly operator: string;
        readonly target: Expression;
        readonly value: Expression;
        declares?: Variable;
        combined?: Type;
      }
    | { readonly kind: 'return'; readonly value?: Expression }
    | { readonly kind: 'if'; readonly branches: Branch[]; otherwise?: readonly Statement[] }
    /** `test=>` and a block. If the test turns out to be an array, the block runs once for each item. */
    | { readonly kind: 'while'; readonly test: Expression; readonly body: readonly Statement[] }
    | {
        readonly kind: 'each';
        readonly array: Expression;
        readonly names: readonly Name[];
        readonly body: readonly Statement[];
        variables?: readonly Variable[];
      }
    | { readonly kind: 'apply'; readonly array: Expression; readonly closure: Expression }
    | { readonly kind: 'switch'; readonly value: Expression; readonly cases: readonly Case[] }
    /** A line that did not parse, with the block under it. */
    | { readonly kind: 'broken'; readonly body: readonly Statement[] }
  );
export type StatementOf<Kind extends Statement['kind']> = Statement & { readonly kind: Kind };

export interface ClassSyntax {
  readonly name: Name;
  readonly fields: Field[];
  readonly methods: FunctionSyntax[];
}

export interface EnumSyntax {
  readonly name: Name;
  readonly items: { readonly name: Name; readonly value?: Expression }[];
}

export interface FileSyntax {
  readonly classes: ClassSyntax[];
  readonly enums: EnumSyntax[];
  /** Only a library has functions outside a class. */
  readonly functions: FunctionSyntax[];
  /** Names on lines that did not parse. They may have been declared there, so their uses are not reported. */
  readonly doubtful: Set<string>;
}
