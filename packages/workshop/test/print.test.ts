// The pages are drawn by poppler, and measured in its pixels.
import { standardDeck } from '@cards/deck';
import { readSheet, withTemplate } from '@cards/workshop';
import { loadFonts, picturesIn, writeImages } from '@cards/workshop/node';
import { checkCards, printCards } from '@cards/workshop/print';
import { cleanUp, temporaryFolder } from '@parlour/tooling/processes';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

afterAll(cleanUp);

const fonts = loadFonts();
const LONG = 'At dawn, look at the top three cards of your deck. '.repeat(6).trim();
const SHEET = `Name,Count,Cost,Type,Text\nŻuraw,2,5,Crane,"Pay < 3 -> ""office"" & 3x4."\n=1+1,1,1,Trick,${JSON.stringify(LONG)}\nNet,7,0,Gear,Gain 1 {coin}`;
const set = await readSheet(SHEET);
const poppler = (tool, pdf, ...flags) =>
  execFileSync(tool, [...flags, '-', ...(tool === 'pdftotext' ? ['-'] : [])], {
    input: pdf,
    maxBuffer: 2 ** 27,
  });
const textOf = (pdf) => poppler('pdftotext', pdf, '-raw').toString().replace(/\s+/g, ' ');

/** The box round all that is drawn on a page, in millimetres. */
function inkOn(pdf, page, dotsToTheMillimetre = 5) {
  const image = poppler(
    'pdftoppm',
    pdf,
    '-gray',
    '-r',
    `${25.4 * dotsToTheMillimetre}`,
    '-f',
    `${page}`,
    '-l',
    `${page}`,
  );
  const [header, width] = /^P5\s(\d+) \d+\s255\s/.exec(image.toString('latin1', 0, 30));
  const box = [Infinity, Infinity, 0, 0];
  for (let at = header.length; at < image.length; at++) {
    if (image[at] > 160) continue;
    const [x, y] = [(at - header.length) % width, Math.floor((at - header.length) / width)];
    [box[0], box[1], box[2], box[3]] = [
      Math.min(box[0], x),
      Math.min(box[1], y),
      Math.max(box[2], x + 1),
      Math.max(box[3], y + 1),
    ];
  }
  return box.map((dots) => dots / dotsToTheMillimetre);
}
const expectNear = (values, wanted, within) =>
  values.forEach((value, at) =>
    expect(Math.abs(value - wanted[at]), `${values}`).toBeLessThanOrEqual(within),
  );

describe.skipIf(spawnSync('pdftoppm', ['-v']).error)('a PDF (needs poppler-utils)', () => {
  const framed = (count) => readSheet(`Name,Count\nNet,${count}`, { style: 'frame' });

  test('has nine cards to a page, all of their text, and embedded fonts', async () => {
    const { pdf, pages } = await printCards(set, { fonts });
    expect([pages, /Page size: +595.2\d* x 841.8/.test(poppler('pdfinfo', pdf))]).toEqual([2, true]);
    const text = textOf(pdf);
    const counts = ['Żuraw', 'Pay < 3 -> "office" & 3x4.', '=1+1', LONG, 'Net'].map(
      (part) => text.split(part).length - 1,
    );
    expect(counts).toEqual([2, 2, 1, 1, 7]);
    expect(
      poppler('pdffonts', pdf)
        .toString()
        .match(/Inter-\w+ .* yes yes yes/g),
    ).toHaveLength(2);
  });

  test('has cards of 63.5 × 88.9 mm, within 0.1', async () => {
    // The backs have no cutting line round them.
    const { pdf } = await printCards(await framed(1), { fonts, backs: 'long', paper: '100x120' });
    const [left, top, right, bottom] = inkOn(pdf, 2, 25);
    expectNear([right - left, bottom - top], [63.5, 88.9], 0.1);
    const front = inkOn(
      (await printCards(await framed(1), { fonts, bleed: 2, cropMarks: false, paper: '100x120' })).pdf,
      1,
      25,
    );
    expectNear([front[2] - front[0], front[3] - front[1]], [67.5, 92.9], 0.1);
  });

  test.each([
    ['long', 'a4', 0, (box) => [210 - box[2], box[1], 210 - box[0], box[3]]],
    ['short', 'letter', 3, (box) => [box[0], 279.4 - box[3], box[2], 279.4 - box[1]]],
  ])('has a back behind its front when turned on the %s edge', async (backs, paper, bleed, turned) => {
    const { pdf } = await printCards(await framed(1), { fonts, backs, paper, bleed, cropMarks: false });
    expectNear(inkOn(pdf, 2), turned(inkOn(pdf, 1)), 0.45);
  });

  test('holds only what has changed since an earlier sheet', async () => {
    const later = await readSheet(
      `${SHEET.replace('Żuraw,2,5', 'Żuraw,2,4').replace('Net,7', 'Net,8')}\nOar,1,1,Gear,`,
    );
    const { pdf, cards } = await printCards(later, { fonts, since: set });
    expect([cards, textOf(pdf).match(/Żuraw|=1\+1|Net|Oar/g)]).toEqual([4, ['Żuraw', 'Żuraw', 'Net', 'Oar']]);
    await expect(printCards(set, { fonts, since: set })).rejects.toThrow('No card has changed');
  });

  test('can be of the standard pack, or of a template with a picture, which is embedded once', async () => {
    expect((await printCards(standardDeck(2), { fonts })).pages).toBe(6);
    const folder = temporaryFolder();
    await writeImages(set, folder, { fonts, dpi: 50 });
    const svg =
      '<svg viewBox="0 0 250 350"><rect id="picture" width="250" height="200"/><text x="9" y="250">I am {{name}}</text></svg>';
    const drawn = withTemplate(await readSheet('Name,Picture\nAnt,net.png\nBee,net.png'), svg);
    const { pdf } = await printCards(drawn, { fonts, picture: picturesIn(folder) });
    const objects = [
      ...poppler('pdfimages', pdf, '-list')
        .toString()
        .matchAll(/ image .* no +(\d+)/g),
    ].map(([, id]) => id);
    expect([textOf(pdf).trim(), objects.length > 1, new Set(objects).size]).toEqual([
      'I am Ant I am Bee',
      true,
      1,
    ]);
  });
});

test.each([
  [`Name,Text\nOk,\nEpic,${'word '.repeat(400)}`, "row 3: on 'Epic', the text does not fit"],
  ['Name,Text\nCrane,鶴', "row 2: on 'Crane', the font has no '鶴' (U+9DB4)"],
  ['Name,Picture\nNet,net.png', "row 2: on 'Net', the picture 'net.png' is missing"],
])('a card that would come out wrong is named (%#)', async (text, cause) => {
  await expect(checkCards(await readSheet(text), { fonts })).rejects.toThrow(cause);
});

test('the command writes a picture of each card at 300 dpi, and sheets for Tabletop Simulator', () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'cards.csv'), SHEET);
  const cards = (...words) =>
    execFileSync(process.execPath, [join(import.meta.dirname, '../bin/cards.js'), ...words], {
      cwd: folder,
      encoding: 'utf8',
    });
  cards('images', 'cards.csv', '--out', 'shop');
  const png = readFileSync(join(folder, 'shop/net.png'));
  expect(readdirSync(join(folder, 'shop')).sort()).toEqual(['1-1.png', 'net.png', 'żuraw.png']);
  expect([png.readUInt32BE(16), png.readUInt32BE(20), png.readUInt32BE(png.indexOf('pHYs') + 4)]).toEqual([
    750, 1050, 11_811,
  ]);
  expect(cards('images', 'cards.csv', '--tabletop')).toContain('sheet-1.png: width 4, height 3, number 10');
});
