import type { Card } from '@cards/deck';
import PDFDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { NO_LIGATURES } from './fonts.js';
import { paperSize, placesOn, type Size } from './paper.js';
import { Press, type PressOptions, type Printable } from './press.js';

export interface PrintOptions extends PressOptions {
  /** `a4`, `letter`, `a3`, or a size such as `200x250` in millimetres. Default `a4`. */
  readonly paper?: string | undefined;
  /** Adds a page of backs after each page, for a printer that turns the sheet on this edge. Default: no backs. */
  readonly backs?: 'long' | 'short' | undefined;
  /** Default true. */
  readonly cropMarks?: boolean | undefined;
  readonly title?: string | undefined;
}

export interface Printed {
  readonly pdf: Uint8Array;
  readonly cards: number;
  readonly pages: number;
}

const POINTS = 72 / 25.4;
const [MARK_GAP, MARK_LENGTH] = [1, 5];

function addFont(document: PDFKit.PDFDocument, name: string, bytes: Uint8Array): void {
  document.registerFont(name, bytes as never).font(name);
  // PDFKit has no setting for the features of text that another library draws.
  const embedded = (document as unknown as { _font: { layoutRun(text: string, features: object): unknown } })
    ._font;
  const layOut = embedded.layoutRun.bind(embedded);
  embedded.layoutRun = (text) => layOut(text, { ...NO_LIGATURES });
}

/** A short line in each margin, at every cut. */
function drawCropMarks(
  document: PDFKit.PDFDocument,
  places: [number[], number[]],
  size: Size,
  bleed: number,
): void {
  for (const axis of [0, 1] as const) {
    const across = places[1 - axis]!;
    const ends = [
      [across[0]! - bleed, -1],
      [across.at(-1)! + size[1 - axis]! + bleed, 1],
    ] as const;
    for (const cut of new Set(
      places[axis].flatMap((start) => [start, start + size[axis]]).map((one) => one.toFixed(3)),
    )) {
      const point = (along: number): [number, number] =>
        axis === 0 ? [Number(cut) * POINTS, along * POINTS] : [along * POINTS, Number(cut) * POINTS];
      for (const [end, way] of ends)
        document
          .moveTo(...point(end + way * MARK_GAP))
          .lineTo(...point(end + way * (MARK_GAP + MARK_LENGTH)));
    }
  }
  document.lineWidth(0.3).stroke('black');
}

/** Lays cards out on pages, as a PDF with vector text and embedded fonts. Throws a `SheetError` if a card would come out wrong. */
export async function printCards(set: Printable, options: PrintOptions): Promise<Printed> {
  const { backs, cropMarks = true, title = 'Cards', fonts } = options;
  if (backs !== undefined && backs !== 'long' && backs !== 'short')
    throw new RangeError(`A sheet is turned on its long or short edge, not '${backs}'`);
  const paper = paperSize(options.paper);
  const press = await Press.for(set, options);
  const { size, bleed, copies } = press;
  const [lefts, tops] = placesOn(paper, size, bleed);
  const perPage = lefts.length * tops.length;

  const document = new PDFDocument({
    size: paper.map((side) => side * POINTS),
    margin: 0,
    autoFirstPage: false,
    font: '',
    info: { Title: title },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const ended = new Promise((resolve, reject) =>
    document
      .on('data', (chunk) => chunks.push(chunk))
      .on('end', resolve)
      .on('error', reject),
  );
  addFont(document, 'regular', fonts.regular);
  addFont(document, 'bold', fonts.bold);
  const images = new Map<string, unknown>();
  const { openImage } = document as unknown as { openImage(source: unknown): unknown };
  // Each picture is embedded once, however many cards show it.
  Object.assign(document, {
    openImage(name: string) {
      if (!images.has(name))
        images.set(
          name,
          openImage.call(document, name.startsWith('data:') ? name : press.pictureNamed(name)),
        );
      return images.get(name);
    },
  });

  let latest: { card: Card | undefined; svg: string } | undefined;
  function draw(card: Card | undefined, place: number): void {
    if (latest?.card !== card || !latest) latest = { card, svg: press.side(card) };
    const [left, top] = [lefts[place % lefts.length]!, tops[Math.floor(place / lefts.length)]!];
    const [x, y, width, height] = [left - bleed, top - bleed, size[0] + 2 * bleed, size[1] + 2 * bleed].map(
      (length) => length * POINTS,
    ) as [number, number, number, number];
    document.save().rect(x, y, width, height).clip();
    drawSvg(document, latest.svg, x, y, {
      ...{ width, height, assumePt: true, precision: 3 },
      fontCallback: (_, isBold, isItalic, faux) => (
        (faux.fauxItalic = isItalic),
        isBold ? 'bold' : 'regular'
      ),
      imageCallback: (name) => name,
      warningCallback: () => {},
    });
    document.restore();
    if (card !== undefined && bleed === 0) document.rect(x, y, width, height).lineWidth(0.25).stroke('#999');
  }

  for (let start = 0; start < copies.length; start += perPage) {
    const cards = copies.slice(start, start + perPage);
    document.addPage();
    cards.forEach(draw);
    if (cropMarks) drawCropMarks(document, [lefts, tops], size, bleed);
    if (backs) {
      document.addPage();
      // Turned side to side, a sheet's columns change places. Turned end over end, it is upside down as well.
      const isUpsideDown = (backs === 'short') === paper[1] >= paper[0];
      if (isUpsideDown) document.rotate(180, { origin: [(paper[0] * POINTS) / 2, (paper[1] * POINTS) / 2] });
      for (const place of cards.keys())
        draw(undefined, place + lefts.length - 1 - 2 * (place % lefts.length));
    }
    // A page must stay able to answer during a long job.
    await new Promise((resume) => setTimeout(resume));
  }
  document.end();
  await ended;
  const pdf = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { pdf, cards: copies.length, pages: Math.ceil(copies.length / perPage) * (backs ? 2 : 1) };
}
