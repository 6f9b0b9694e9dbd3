import { faceOf } from '@cards/deck';
import { anyNumber, ENCODING_OPTION, runProgram, wholeNumber } from '@parlour/core/internal/node';
import { Command, Option } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { version } from '../package.json';
import { sheetModule } from './module.js';
import { foldersOf, loadCards, loadFonts, loadSheet, picturesIn, type SourceOptions } from './node/files.js';
import type { PrintOptions } from './pdf.js';
import { Press, type PressOptions, type Printable } from './press.js';
import { SheetError } from './problems.js';
import { FACE_FIELDS } from './sheet.js';

interface Flags
  extends SourceOptions, Pick<PrintOptions, 'size' | 'bleed' | 'saveInk' | 'paper' | 'backs' | 'cropMarks'> {
  readonly out: string;
  readonly since?: string;
  readonly font?: string;
  readonly boldFont?: string;
  readonly json?: boolean;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

async function load(file: string, flags: Flags): Promise<[Printable, Omit<Flags, 'since'> & PressOptions]> {
  const { encoding, sheet, style, template, backPicture } = flags;
  const source = { encoding, sheet, style, template, backPicture };
  const set = await loadCards(file, source);
  const since = flags.since === undefined ? undefined : await loadCards(flags.since, source);
  return [
    set,
    {
      ...flags,
      since,
      fonts: loadFonts(flags.font, flags.boldFont),
      picture: picturesIn(...foldersOf(file, source)),
    },
  ];
}

async function check(file: string, flags: Flags): Promise<void> {
  const [set, options] = await load(file, flags);
  const { counts } = await Press.for(set, options);
  const { fields = {}, stats = {} } = 'cards' in set ? set : {};
  if (flags.json)
    return console.log(
      JSON.stringify(
        Object.entries(fields).map(([id, own]) => ({ id, count: 1, ...own })),
        null,
        2,
      ),
    );
  const cards = 'cards' in set ? set.cards : set;
  console.log(`${counted(cards.length, 'card')} of ${counted(counts.size, 'kind')}, and no mistakes.`);
  const unprinted = Object.keys(fields).filter((card) => !counts.has(faceOf(card)));
  if (unprinted.length > 0)
    console.log(`With a count of 0: ${unprinted.map((card) => fields[card]!.name ?? card).join(', ')}.`);
  for (const field of ['cost', ...Object.keys(stats)]) {
    const texts = Object.values(fields)
      .flatMap((own) => Object.entries(own))
      .filter(([key, value]) => key === field && typeof value === 'string');
    if (texts.length > 0)
      console.log(
        `Text among the numbers of ${field}: ${[...new Set(texts.map(([, value]) => value))].join(', ')}.`,
      );
  }
  const unseen = [...new Set(Object.values(fields).flatMap(Object.keys))].filter(
    (field) => !FACE_FIELDS.includes(field) && !(field in stats),
  );
  if (unseen.length > 0 && !flags.template) console.log(`Not drawn on the usual face: ${unseen.join(', ')}.`);
}

function write(file: string, data: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, data);
}

async function print(file: string, flags: Flags): Promise<void> {
  const [[set, options], { printCards }] = await Promise.all([load(file, flags), import('./pdf.js')]);
  const { pdf, cards, pages } = await printCards(set, { ...options, title: basename(file, extname(file)) });
  write(flags.out, pdf);
  console.log(
    `${flags.out}: ${counted(cards, 'card')} on ${counted(pages, 'page')}. Print it at 100%, not “fit to page”.`,
  );
}

async function images(file: string, flags: Flags): Promise<void> {
  const [[set, options], { writeImages }] = await Promise.all([
    load(file, flags),
    import('./node/images.js'),
  ]);
  for (const { file: name, count, grid } of await writeImages(set, flags.out, options))
    console.log(
      grid
        ? `${name}: width ${grid[0]}, height ${grid[1]}, number ${count}`
        : `${name}: ${count === 1 ? '1 copy' : `${count} copies`}`,
    );
}

async function toModule(file: string, { out, encoding, sheet }: Flags): Promise<void> {
  const source = sheetModule(await loadSheet(file, { encoding, sheet }), { isTyped: /\.[cm]?ts$/.test(out) });
  write(
    out,
    `// Written by \`cards module\` from ${basename(file)}. Change that file, not this one.\n${source}`,
  );
}

const program = new Command('cards').description('Check and print the cards of a spreadsheet.');

const reading = (name: string, description: string, what: string): Command =>
  program
    .command(name)
    .description(description)
    .argument('<file>', what)
    .option(...ENCODING_OPTION)
    .option('--sheet <name>', 'which sheet of a workbook');

const drawing = (name: string, description: string): Command =>
  reading(
    name,
    description,
    "CSV or XLSX; 'standard'; or a module with a set or a game, as in @cards/originals#guilds",
  )
    .option('--size <size>', 'poker, bridge, tarot, mini, or millimetres such as 60x90', 'poker')
    .addOption(
      new Option('--style <name>', 'of the usual face (default: band)').choices(['band', 'frame', 'plain']),
    )
    .option('--template <file>', 'an SVG drawing to fill in, in place of the usual face')
    .option('--font <file>', 'a .ttf or .otf font (default: Inter)')
    .option('--bold-font <file>', 'for names and numbers (default: the same)');

const producing = (name: string, description: string): Command =>
  drawing(name, description)
    .option('--bleed <mm>', 'how far colours run past each edge', anyNumber(0, 10))
    .option('--back-picture <file>', 'a PNG or JPEG for the back')
    .option('--save-ink', 'draw lines in place of areas of colour')
    .option('--since <file>', 'only the cards that have changed since this earlier file');

drawing('check', 'list every mistake, and every card that would not print')
  .option('--json', 'print the cards as JSON')
  .action(check);

producing('print', 'write a PDF to cut out')
  .option('--out <file>', 'the PDF', 'deck.pdf')
  .option('--paper <size>', 'a4, letter, a3, or millimetres such as 200x250', 'a4')
  .addOption(
    new Option('--backs [edge]', 'add backs, for a printer that turns the sheet on this edge')
      .choices(['long', 'short'])
      .preset('long'),
  )
  .option('--no-crop-marks', 'leave the margins empty')
  .action(print);

producing('images', 'write a PNG of each card')
  .option('--out <folder>', 'where they go', 'images')
  .option('--dpi <n>', 'dots to the inch (default: 300)', wholeNumber(50, 1200))
  .option('--backs', 'also write back.png')
  .option('--tabletop', 'write sheets for Tabletop Simulator instead')
  .action(images);

reading('module', 'write the cards as a JavaScript or TypeScript module', 'CSV or XLSX')
  .requiredOption('--out <file>', 'a .js or .ts file')
  .action(toModule);

runProgram(program, version, [SheetError]);
