import { cardSet, type CardSet } from '@cards/deck';
import { gridText, readGrid, SheetError, sheetOf, textGrid, withTemplate } from '@cards/workshop';
import type { Grid, Problem } from '@cards/workshop';
import type { Shelf } from '@parlour/core';
import { decodeText } from '@parlour/core/internal';
import { Drafts } from '@parlour/editor/drafts';
import { EXAMPLE } from './example.js';
import { Pictures } from './pictures.svelte.js';

const MOST_MEGABYTES = 20;

type Read<Value> = { readonly value?: Value; readonly problems: readonly Problem[] };

export const problemsOf = (error: unknown): readonly Problem[] =>
  error instanceof SheetError ? error.problems : [{ message: (error as Error).message }];

function attempt<Value>(read: () => Value): Read<Value> {
  try {
    return { value: read(), problems: [] };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

/** The open draft: its cells, its cards, and the files that are dropped on it. */
export class Workbench {
  readonly drafts: Drafts;
  readonly pictures = new Pictures();
  /** A file that could not be opened. */
  refused = $state.raw<{ file: File; error: Error }>();
  readonly grid: Read<Grid>;
  /** For paper, where pictures go by their names. */
  readonly set: Read<CardSet<unknown>>;
  /** The same for the screen. */
  readonly shown: CardSet<unknown> | undefined;

  constructor(shelf: Shelf | undefined) {
    const examples = { harbour: { text: EXAMPLE, template: '', style: 'band' } };
    this.drafts = new Drafts(shelf, { examples, copyName: 'my-cards', notes: ['print'] });
    this.grid = $derived(attempt(() => textGrid(this.drafts.texts.text)));
    this.set = $derived(
      this.grid.value ? attempt(() => this.setOf(this.grid.value!)) : { problems: this.grid.problems },
    );
    this.shown = $derived(
      this.set.value && this.setOf(this.grid.value!, (name) => this.pictures.get(name)?.url),
    );
  }

  /** Some cells as cards, in the open draft's style. */
  setOf(grid: Grid, pictureFor = (name: string): string | undefined => name): CardSet<unknown> {
    const { template, style } = this.drafts.texts;
    const back = ['back.png', 'back.jpg'].find((name) => this.pictures.get(name));
    const sheet = sheetOf(grid, {
      style: style as CardSet['style'],
      ...(back && { back: { picture: pictureFor(back)! } }),
    });
    const cards = Object.entries(sheet.fields).map(([id, card]) => [
      id,
      card.picture ? { ...card, picture: pictureFor(card.picture) } : card,
    ]);
    const set = cardSet<object>(Object.fromEntries(cards), sheet);
    return template ? withTemplate(set, template) : set;
  }

  /** A sheet becomes a new draft. So does a template, with the present cells, if there was one before. */
  async open(file: File, encoding?: string): Promise<void> {
    const { drafts } = this;
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/\.(png|jpe?g)$/i.test(file.name)) await this.pictures.add(file);
      else if (/\.svg$/i.test(file.name) && drafts.texts.template)
        drafts.add(drafts.name, { template: decodeText(bytes) });
      else if (/\.svg$/i.test(file.name)) drafts.write(decodeText(bytes), 'template');
      else if (file.type.startsWith('image/')) throw new Error('a picture must be PNG or JPEG');
      else
        drafts.add(file.name.replace(/\.\w+$/, ''), { text: gridText(await readGrid(bytes, { encoding })) });
      if (this.refused?.file === file) this.refused = undefined;
    } catch (error) {
      this.refused = { file, error: error as Error };
    }
  }

  async openAll(files: Iterable<File>): Promise<void> {
    this.refused = undefined;
    for (const file of [...files]) await this.open(file);
  }
}
