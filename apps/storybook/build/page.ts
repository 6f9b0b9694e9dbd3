/** One entry of the sidebar. */
export interface Page {
  readonly title: string;
  /** In place of one made from the title. */
  readonly id?: string;
  readonly description: string;
  /** The tag that the controls are given to. */
  readonly subject?: string;
  /** The component whose props are listed. */
  readonly file?: string;
  /** Set where that component is shown as a custom element. */
  readonly element?: { readonly entry: string; readonly events: readonly string[] };
  readonly argTypes?: object;
  readonly parameters?: object;
  /** The text of each story, by its name. */
  readonly stories: Readonly<Record<string, string>>;
}
