import type { Card } from '@cards/deck';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Press, type PressOptions, type Printable } from '../press.js';

export interface ImageOptions extends PressOptions {
  /** Default 300. */
  readonly dpi?: number | undefined;
  /** Also writes `back.png`. */
  readonly backs?: unknown;
  /** Writes sheets for Tabletop Simulator in place of single cards. */
  readonly tabletop?: boolean | undefined;
}

export interface WrittenImage {
  readonly file: string;
  /** How many copies to print of a card; or how many cards a sheet holds, with its columns and rows. */
  readonly count: number;
  readonly grid?: readonly [columns: number, rows: number];
}

/** Tabletop Simulator takes up to 10 by 7 in 4,096 pixels, and keeps the last place for the face of a hidden card. */
const [COLUMNS, ROWS, SHEET_SIDE] = [10, 7, 4096];
const PNG_HEADER = 33;
let ready: Promise<void> | undefined;

/** A print shop reads the size of a picture from this chunk. */
function withDensity(png: Uint8Array, dpi: number): Buffer {
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9);
  chunk.write('pHYs', 4);
  for (const at of [8, 12]) chunk.writeUInt32BE(Math.round(dpi / 0.0254), at);
  chunk[16] = 1;
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, PNG_HEADER), chunk, png.subarray(PNG_HEADER)]);
}

/** A name for each card that no file system refuses, or takes for another's. */
function fileNames(cards: Iterable<Card>): Map<Card, string> {
  const taken = new Set(['back']);
  const entries = [...cards].map((card): [Card, string] => {
    const stem = card.replace(/[^\p{L}\p{N}-]+/gu, '-').slice(0, 60);
    let name = stem;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    taken.add(name.toLowerCase());
    return [card, `${name}.png`];
  });
  return new Map(entries);
}

/** Writes a PNG of each different card into a folder, or else sheets for Tabletop Simulator. */
export async function writeImages(
  set: Printable,
  folder: string,
  options: ImageOptions,
): Promise<WrittenImage[]> {
  const { dpi = 300, backs, tabletop, fonts } = options;
  const press = await Press.for(set, tabletop ? { ...options, bleed: 0 } : options);
  const { copies, size, bleed } = press;
  await (ready ??= initWasm(
    readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  ));
  mkdirSync(folder, { recursive: true });

  function write(
    file: string,
    sides: readonly (Card | undefined | null)[],
    columns: number,
    [width, height]: readonly number[],
  ): void {
    const cells = sides.map((side, at) => {
      const place = `x="${(at % columns) * width!}" y="${Math.floor(at / columns) * height!}" width="${width}" height="${height}"`;
      return side === null
        ? ''
        : press.side(side).replace('<svg', `<svg ${place} preserveAspectRatio="none"`);
    });
    const whole = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * width!}" height="${(sides.length / columns) * height!}">${cells.join('')}</svg>`;
    const font = { fontBuffers: [fonts.regular, fonts.bold], defaultFontFamily: press.type.family };
    const drawing = new Resvg(
      press.withPictures(whole, (bytes) => Buffer.from(bytes).toString('base64')),
      { background: 'white', font },
    );
    const image = drawing.render();
    writeFileSync(join(folder, file), tabletop ? image.asPng() : withDensity(image.asPng(), dpi));
    for (const used of [image, drawing]) used.free();
  }

  const scale = tabletop ? Math.min(SHEET_SIDE / COLUMNS / size[0], SHEET_SIDE / ROWS / size[1]) : dpi / 25.4;
  const pixels = size.map((side) => (tabletop ? Math.floor : Math.round)((side + 2 * bleed) * scale));
  const written: WrittenImage[] = [];
  for (const [card, file] of tabletop ? [] : fileNames(press.counts.keys())) {
    write(file, [card], 1, pixels);
    written.push({ file, count: press.counts.get(card)! });
  }
  for (let start = 0; tabletop && start < copies.length; start += COLUMNS * ROWS - 1) {
    const cards = copies.slice(start, start + COLUMNS * ROWS - 1);
    const columns = Math.max(
      2,
      Math.min(COLUMNS, Math.ceil(Math.sqrt((cards.length + 1) * (COLUMNS / ROWS)))),
    );
    const [rows, file] = [
      Math.max(2, Math.ceil((cards.length + 1) / columns)),
      `sheet-${written.length + 1}.png`,
    ];
    write(
      file,
      [...cards, ...Array<null>(columns * rows - cards.length - 1).fill(null), undefined],
      columns,
      pixels,
    );
    written.push({ file, count: cards.length, grid: [columns, rows] });
  }
  if (!backs && !tabletop) return written;
  write('back.png', [undefined], 1, pixels);
  return [...written, { file: 'back.png', count: copies.length }];
}
