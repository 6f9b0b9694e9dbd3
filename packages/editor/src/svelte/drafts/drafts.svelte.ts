import type { Shelf } from '@parlour/core';
import { decodeText, packLink, unpackLink } from '@parlour/core/internal';
import { keeping } from './keeping.js';

/** A draft's `text`, and any other parts that go with it, such as the facts of some rules. */
export type Texts = { readonly text: string } & Readonly<Record<string, string>>;

export interface DraftSettings {
  /** By name. The first is open on a first visit, and its parts are those of every draft. */
  readonly examples: Readonly<Record<string, Texts>>;
  /** An edit to an example starts a draft of this name, and leaves the example as it is. */
  readonly copyName?: string;
  /** What else is kept for each draft, but not shared or reverted. */
  readonly notes?: readonly string[];
  /** Where earlier releases kept work: by its old key, the name and the part that it has now. */
  readonly formerKeys?: Readonly<Record<string, readonly [name: string, part: string]>>;
}

// The number in each key is the version of what is stored under it.
const [NAMES, CURRENT] = ['1:names', '1:current'];
const keyOf = (part: string, name: string): string => `1:${part}:${name}`;

/**
 * Named texts on a shelf, and the one that is open. Nothing is ever written over but by typing: whatever is opened
 * becomes a draft of its own. Each part has its own key, so two tabs on two drafts leave each other alone.
 */
export class Drafts {
  name = $state('');
  texts = $state.raw<Texts>({ text: '' });
  /** Rises each time another draft is put on show. */
  opened = $state(0);
  #own = $state.raw<readonly string[]>([]);
  /** Whether the latest copy fitted on the shelf. Until one has, its original stays. */
  #didFit = true;
  readonly #shelf: Required<Shelf>;
  readonly #settings: DraftSettings;
  readonly #parts: readonly string[];

  constructor(shelf: Shelf | undefined, settings: DraftSettings) {
    this.#shelf = keeping(shelf);
    this.#settings = settings;
    this.#parts = Object.keys(Object.values(settings.examples)[0]!);
    this.#own = this.#storedNames();
    for (const [key, [name, part]] of Object.entries(settings.formerKeys ?? {}))
      this.#migrate(key, name, part);
    this.#show(this.#lastOpen());
  }

  get names(): string[] {
    const examples = Object.keys(this.#settings.examples);
    return [...examples, ...this.#own.filter((name) => !examples.includes(name))];
  }

  get isOwn(): boolean {
    return !this.#example(this.name) && this.#own.includes(this.name);
  }

  get isEditedExample(): boolean {
    const example = this.#example(this.name);
    return example !== undefined && !this.#areSame(example, this.texts);
  }

  open(name: string): void {
    this.#shelf.set(CURRENT, name);
    this.#show(name);
  }

  /** Opens the draft that has these texts. With none, shows them under `name`, and keeps them once they are edited. */
  showing(name: string, texts: Texts): void {
    if (this.#areSame(texts, this.texts)) return;
    const known = this.#find(texts);
    this.#show(known ?? this.#freeName(name), known === undefined ? texts : undefined);
  }

  write(text: string, part = 'text'): void {
    if (text === this.texts[part]) return;
    this.texts = { ...this.texts, [part]: text };
    const { copyName } = this.#settings;
    const isKept = this.isOwn || (this.#example(this.name) && copyName === undefined);
    if (isKept) this.#store(this.name, part, text);
    else this.#shelf.set(CURRENT, (this.name = this.#keep(copyName ?? this.name, this.texts)));
  }

  /** Opens a new draft, under a free name like `stem`. The parts that are left out are those now open. */
  add(stem: string, texts: Partial<Texts>): void {
    this.open(this.#keep(stem, { ...this.texts, ...texts } as Texts));
  }

  /** Gives an example its own text back. What it had become is kept as a draft. */
  revert(): void {
    const { name, texts } = this;
    this.#keep(`${name}-edited`, texts);
    if (!this.#didFit) return;
    for (const part of this.#parts) this.#shelf.remove(keyOf(part, name));
    this.open(name);
  }

  rename(stem: string): void {
    if (stem.trim() === this.name || stem.trim() === '') return;
    const [old, name] = [this.name, this.#keep(stem, this.texts)];
    for (const note of this.#noteNames()) {
      const text = this.#shelf.get(keyOf(note, old));
      if (text !== undefined) this.#shelf.set(keyOf(note, name), text);
    }
    if (this.#didFit) this.#forget(old);
    this.#shelf.set(CURRENT, (this.name = name));
  }

  remove(): void {
    this.#forget(this.name);
    this.open(this.#lastOpen());
  }

  note(note: string): string {
    return this.#shelf.get(keyOf(note, this.name)) ?? '';
  }

  setNote(note: string, text: string): void {
    if (text) this.#shelf.set(keyOf(note, this.name), text);
    else this.#shelf.remove(keyOf(note, this.name));
  }

  /** The open draft, packed for a URL. */
  async pack(): Promise<string> {
    return (await Promise.all(this.#parts.map((part) => packLink(this.texts[part]!)))).join('/');
  }

  /** A link becomes a draft once. Opened again, as by a reload, it leads to that draft with its changes. */
  async openPacked(link: string): Promise<void> {
    const known = this.#own.find((name) => this.#shelf.get(keyOf('link', name)) === link);
    if (known !== undefined) return this.open(known);
    const packed = link.split('/');
    const texts = await Promise.all(
      this.#parts.map(async (part, at) => [part, decodeText(await unpackLink(packed[at] ?? ''))]),
    );
    this.add('shared', Object.fromEntries(texts));
    this.setNote('link', link);
  }

  /** Takes up what other tabs type, so that the next change here builds on it. Gives a way to stop. */
  follow(): () => void {
    return this.#shelf.watch(() => {
      this.#own = this.#storedNames();
      if (!this.names.includes(this.name) || (!this.#example(this.name) && !this.#has(this.name))) return;
      const texts = this.textsOf(this.name);
      if (!this.#areSame(texts, this.texts)) this.texts = texts;
    });
  }

  #example(name: string): Texts | undefined {
    const { examples } = this.#settings;
    return Object.hasOwn(examples, name) ? examples[name] : undefined;
  }

  #storedNames = (): string[] => this.#shelf.get(NAMES)?.split('\n').filter(Boolean) ?? [];
  #noteNames = (): string[] => ['link', ...(this.#settings.notes ?? [])];
  #areSame = (a: Texts, b: Texts): boolean => this.#parts.every((part) => a[part] === b[part]);
  #find = (texts: Texts): string | undefined =>
    this.names.find((name) => this.#areSame(this.textsOf(name), texts));
  #has = (name: string): boolean => this.#shelf.get(keyOf('text', name)) !== undefined;

  #lastOpen(): string {
    const name = this.#shelf.get(CURRENT) ?? '';
    return this.names.includes(name) ? name : this.names[0]!;
  }

  textsOf(name: string): Texts {
    const textOf = (part: string): string =>
      this.#shelf.get(keyOf(part, name)) ?? this.#example(name)?.[part] ?? '';
    return Object.fromEntries(this.#parts.map((part) => [part, textOf(part)])) as Texts;
  }

  #show(name: string, texts = this.textsOf(name)): void {
    [this.name, this.texts] = [name, texts];
    this.opened++;
  }

  #store(name: string, part: string, text: string): boolean {
    if (text !== this.#example(name)?.[part]) return this.#shelf.set(keyOf(part, name), text);
    this.#shelf.remove(keyOf(part, name));
    return true;
  }

  #list(names: readonly string[]): boolean {
    return this.#shelf.set(NAMES, (this.#own = names).join('\n'));
  }

  #freeName(stem: string): string {
    const base = stem.replace(/\s+/g, ' ').trim().slice(0, 40) || 'draft';
    const taken = [...this.names, ...this.#storedNames()];
    let name = base;
    for (let number = 2; taken.includes(name); number++) name = `${base}-${number}`;
    return name;
  }

  #keep(stem: string, texts: Texts): string {
    const name = this.#freeName(stem);
    const stored = this.#parts.map((part) => this.#store(name, part, texts[part]!));
    this.#didFit = this.#list([...this.#storedNames(), name]) && stored.every(Boolean);
    return name;
  }

  #forget(name: string): void {
    this.#list(this.#storedNames().filter((other) => other !== name));
    for (const part of [...this.#parts, ...this.#noteNames()]) this.#shelf.remove(keyOf(part, name));
  }

  #migrate(key: string, stem: string, part: string): void {
    const text = this.#shelf.get(key);
    if (text === undefined) return;
    const isFree = this.#example(stem) && this.#shelf.get(keyOf(part, stem)) === undefined;
    let name = stem;
    if (isFree) this.#didFit = this.#store(name, part, text);
    else name = this.#keep(stem, { ...this.textsOf(stem), [part]: text });
    if (this.#didFit) this.#shelf.remove(key);
    if (!isFree) this.#shelf.set(CURRENT, name);
  }
}
