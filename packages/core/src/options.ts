interface Described {
  /** Default: its key, in words. */
  readonly label?: string;
  readonly help?: string;
  /** For programs and saves alone: the dialog, a URL and a server's clients can't set it. */
  readonly hidden?: boolean;
  /** Belongs to one deal, as a deal's number does. The next match starts without it. */
  readonly once?: boolean;
}

/** A value, or a value with the words that stand for it. */
type Labelled<Value> = Value | { readonly value: Value; readonly label: string };

export interface ToggleOption extends Described {
  readonly kind: 'toggle';
  readonly default?: boolean;
}

export interface NumberOption extends Described {
  readonly kind: 'number';
  readonly default?: number;
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** The dialog offers just these. Any other number in the range is still allowed. */
  readonly presets?: readonly Labelled<number>[];
}

export interface TextOption extends Described {
  readonly kind: 'text';
  readonly default?: string;
}

export interface ChoiceOption extends Described {
  readonly kind: 'choice';
  readonly choices: readonly Labelled<string | number>[];
  readonly default?: string | number;
  /** A program may give an object in place of a choice, which `setup` checks. */
  readonly takesData?: boolean;
}

/** Any JSON, which `setup` checks. It is always hidden. */
export interface DataOption<Value = unknown> extends Described {
  readonly kind: 'data';
  readonly default?: Value;
}

/** One option of a game. With no `default`, it may be absent. */
export type Option = ToggleOption | NumberOption | TextOption | ChoiceOption | DataOption;

/** All of a game's options, by key. */
export type OptionSchema = Readonly<Record<string, Option>>;

interface HasOptions {
  readonly options?: OptionSchema | undefined;
}

type Unlabelled<Item> = Item extends { readonly value: infer Value } ? Value : Item;

/** The type of the values that an option takes. */
export type OptionValue<One> = One extends { readonly choices: readonly (infer Item)[] }
  ? Unlabelled<Item>
  : One extends { readonly kind: 'toggle' }
    ? boolean
    : One extends { readonly kind: 'number' }
      ? number
      : One extends { readonly kind: 'text' }
        ? string
        : One extends DataOption<infer Value>
          ? Value
          : never;

/** The options that a match may be given. */
export type OptionsOf<Schema> = { readonly [Key in keyof Schema]?: OptionValue<Schema[Key]> };

type WithDefaults<Schema> = OptionsOf<Schema> & {
  readonly [
    Key in keyof Schema as Schema[Key] extends { readonly default: unknown } ? Key : never
  ]: OptionValue<Schema[Key]>;
};

/** An option that a player may set, ready to be drawn. */
export type OptionField = Exclude<Option, DataOption> & {
  readonly key: string;
  readonly label: string;
  /** Its choices or presets, if it has either. */
  readonly list: readonly { readonly value: string | number; readonly label: string }[] | undefined;
};

const valueOf = (item: Labelled<string | number>): string | number =>
  typeof item === 'object' ? item.value : item;

/** A key as a heading: `noPassing` and `no-passing` give "No passing". */
export const inWords = (key: string): string =>
  key.charAt(0).toUpperCase() +
  key.slice(1).replace(/[A-Z]|-(?=.)/g, (letter) => ` ${letter === '-' ? '' : letter.toLowerCase()}`);

function numberInWords({ min, max, whole }: NumberOption): string {
  const noun = whole ? 'a whole number' : 'a number';
  if (min === undefined) return max === undefined ? noun : `${noun} of ${max} or less`;
  return max === undefined ? `${noun} of ${min} or more` : `${noun} from ${min} to ${max}`;
}

/** What the value should have been, if the option does not take it. */
function expectation(option: Option, value: unknown): string | undefined {
  switch (option.kind) {
    case 'toggle':
      return typeof value === 'boolean' ? undefined : 'true or false';
    case 'text':
      return typeof value === 'string' ? undefined : 'text';
    case 'number': {
      const { min = -Infinity, max = Infinity, whole } = option;
      const isNumber = whole ? Number.isSafeInteger(value) : Number.isFinite(value);
      return isNumber && (value as number) >= min && (value as number) <= max
        ? undefined
        : numberInWords(option);
    }
    case 'choice': {
      const values = option.choices.map(valueOf);
      const isData = option.takesData && typeof value === 'object' && value !== null;
      return isData || values.includes(value as string)
        ? undefined
        : values.join(', ').replace(/, (?!.*, )/, ' or ');
    }
    case 'data':
      return undefined;
    default:
      throw new TypeError(
        `An option's kind is toggle, number, text, choice or data, not ${JSON.stringify((option as Option).kind)}`,
      );
  }
}

/** The options with their defaults filled in. Throws a `RangeError` for any that the schema does not take. */
export function readOptions<const Schema extends OptionSchema>(
  schema: Schema,
  given: unknown = {},
): WithDefaults<Schema> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new RangeError(`The options must be an object, not ${JSON.stringify(given)}`);
  const keys = Object.keys(schema);
  const chosen = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  const stranger = [...chosen.keys()].find((key) => !keys.includes(key));
  if (stranger !== undefined)
    throw new RangeError(`The game has no option '${stranger}'; it has ${keys.join(', ') || 'none'}`);

  const read = keys.flatMap((key) => {
    const value = chosen.has(key) ? chosen.get(key) : schema[key]!.default;
    if (value === undefined) return [];
    const expected = expectation(schema[key]!, value);
    if (!expected) return [[key, value]];
    const shown = typeof value === 'number' ? value : JSON.stringify(value)?.slice(0, 80);
    throw new RangeError(`The option '${key}' must be ${expected}, not ${shown}`);
  });
  return Object.fromEntries(read);
}

/** The options that a player may set. */
export function optionFields({ options = {} }: HasOptions): OptionField[] {
  return Object.entries(options).flatMap(([key, option]) => {
    if (option.kind === 'data' || option.hidden) return [];
    const items =
      option.kind === 'choice' ? option.choices : 'presets' in option ? option.presets : undefined;
    const list = items?.map((item) =>
      typeof item === 'object' ? item : { value: item, label: inWords(String(item)) },
    );
    return [{ ...option, key, label: option.label ?? inWords(key), list }];
  });
}

/** Reads what a player sent, who may set only the fields, and never to data. */
export function readPlayerOptions(
  game: HasOptions,
  given: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  const fields = optionFields(game).map((field) => [
    field.key,
    { ...field, default: undefined, takesData: false },
  ]);
  return readOptions(Object.fromEntries(fields), given);
}

/** The options of a match that its successor keeps. */
export function lastingOptions({ options = {} }: HasOptions, present: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(present ?? {}).filter(([key]) => !options[key]?.once));
}
