// As much of Svelte's types as it takes to read the properties of a component.
export type Component<Props = object, Exports = object, _Bindings = string> = (
  internals: unknown,
  props: Props,
) => Exports;
export type ComponentProps<Of> = Of extends (internals: never, props: infer Props) => unknown ? Props : never;
export type Snippet<Arguments extends unknown[] = []> = (...args: Arguments) => unknown;
export type ComponentConstructorOptions<Props> = { props?: Props };
export type SvelteComponent<Props, Events, Slots> = { props: Props; events: Events; slots: Slots };
