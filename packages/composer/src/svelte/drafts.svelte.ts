import { readLayout, type Layout } from '@cards/layout';
import type { Shelf } from '@parlour/core';
import { keeping } from '@parlour/editor/drafts';
import { isDeck } from './decks.js';
import { BLANK, firstTable } from './edits.js';
import { partAt, type Path } from './parts.js';

const FORMAT = 1;
const UNDO_DEPTH = 200;

export interface Draft {
  readonly name: string;
  readonly layout: Layout;
  readonly deck: string;
  readonly handSize: number;
  /** The id of the game whose rules it takes. With none, play is free. */
  readonly rules?: string | undefined;
}

function readDraft(text: string): Draft {
  const { format, name, layout, deck, handSize, rules } = JSON.parse(text);
  if (format > FORMAT) throw new Error('it is from a newer release');
  if (typeof name !== 'string' || !isDeck(deck) || !Number.isInteger(handSize))
    throw new Error('it is damaged');
  return { name, layout: readLayout(layout), deck, handSize, rules };
}

/** The stored drafts, and the open one with its undo. Each change is stored at once. */
export class Drafts {
  /** The numbers and names of those that can be opened. */
  listed = $state.raw<readonly { readonly id: number; readonly name: string }[]>([]);
  id = $state(0);
  draft = $state.raw<Draft>({ name: '', layout: BLANK, deck: 'standard', handSize: 5 });
  /** Why the latest change was refused, or a draft not opened. */
  fault = $state('');
  #chosen = $state.raw<Path>([]);
  #past = $state.raw<readonly Draft[]>([]);
  #future = $state.raw<readonly Draft[]>([]);
  readonly #shelf: Shelf;
  #lastId: number;

  constructor(shelf: Shelf) {
    this.#shelf = keeping(shelf);
    this.#lastId = Math.min(10_000, Number(shelf.get('last-id')) || 0);
    const faults: string[] = [];
    for (let id = 1; id <= this.#lastId; id++) {
      const text = shelf.get(`draft-${id}`);
      try {
        if (text !== undefined) this.listed = [...this.listed, { id, name: readDraft(text).name }];
      } catch (error) {
        faults.push(`Draft ${id} is kept, but can’t be opened: ${(error as Error).message}`);
      }
    }
    const open = this.listed.find(({ id }) => String(id) === shelf.get('open')) ?? this.listed[0];
    if (open) this.open(open.id);
    else this.create('My table', firstTable());
    this.fault = faults.join('\n');
  }

  get chosen(): Path {
    return partAt(this.draft.layout, this.#chosen) ? this.#chosen : [];
  }

  set chosen(path: Path) {
    this.#chosen = path;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  open(id: number): void {
    const text = this.#shelf.get(`draft-${id}`);
    if (text === undefined) this.fault = 'Another tab has deleted that draft.';
    else this.#begin(id, readDraft(text));
  }

  /** Takes up what another tab does to the open draft, as a step that can be undone. Gives a way to stop. */
  follow(): (() => void) | undefined {
    return this.#shelf.watch?.((key) => {
      const text = key === `draft-${this.id}` ? this.#shelf.get(key) : undefined;
      if (text !== undefined) this.#attempt(() => this.change(readDraft(text)));
    });
  }

  /** Starts a draft from a layout, its JSON or its file. */
  create(name: string, source: unknown): void {
    this.#attempt(() => {
      const { game, ...layout } = readLayout(source);
      const { deck = this.draft.deck, handSize = this.draft.handSize, rules } = game ?? {};
      if (!isDeck(deck)) throw new Error(`its deck is '${deck}', which the composer does not have`);
      const draft = { name, layout, deck, handSize, rules };
      // Another tab may have made drafts since this one opened.
      this.#lastId = Math.max(this.#lastId, Number(this.#shelf.get('last-id')) || 0) + 1;
      this.#shelf.set('last-id', String(this.#lastId));
      this.listed = [...this.listed, { id: this.#lastId, name }];
      this.#begin(this.#lastId, draft);
    }, `${name}: `);
  }

  discard(): void {
    this.#shelf.remove(`draft-${this.id}`);
    this.listed = this.listed.filter(({ id }) => id !== this.id);
    if (this.listed[0]) this.open(this.listed.at(-1)!.id);
    else this.create('My table', firstTable());
  }

  /** One step of undo. A change that makes the layout faulty is refused. */
  change(fields: Partial<Draft>, chosen = this.chosen): void {
    this.#attempt(() => {
      const layout = readLayout(fields.layout ?? this.draft.layout);
      this.#past = [...this.#past.slice(-UNDO_DEPTH), this.draft];
      this.#future = [];
      this.#show({ ...this.draft, ...fields, layout });
      this.chosen = chosen;
    });
  }

  edit([layout, chosen]: [Layout, Path]): void {
    this.change({ layout }, chosen);
  }

  undo(): void {
    const earlier = this.#past.at(-1);
    if (!earlier) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.draft]];
    this.#show(earlier);
  }

  redo(): void {
    const later = this.#future.at(-1);
    if (!later) return;
    [this.#past, this.#future] = [[...this.#past, this.draft], this.#future.slice(0, -1)];
    this.#show(later);
  }

  #attempt(work: () => void, place = ''): void {
    try {
      work();
      this.fault = '';
    } catch (error) {
      this.fault = place + (error as Error).message;
    }
  }

  #begin(id: number, draft: Draft): void {
    [this.id, this.#past, this.#future, this.#chosen] = [id, [], [], []];
    this.#shelf.set('open', String(id));
    this.#show(draft);
  }

  #show(draft: Draft): void {
    this.draft = draft;
    this.listed = this.listed.map((one) => (one.id === this.id ? { ...one, name: draft.name } : one));
    this.#shelf.set(`draft-${this.id}`, JSON.stringify({ format: FORMAT, ...draft }));
  }
}
