import { cardGame, draw } from '@cards/flow';
import { guildCards } from '@cards/originals';
import { freeTable, gridText, readGrid, readSheet, withTemplate } from '@cards/workshop';
import { loadSheet } from '@cards/workshop/node';
import { Match } from '@parlour/core';
import { checkGame } from '@parlour/core/testing';
import { sharedFile } from '@parlour/tooling/shared-data';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { workbook } from './workbook.js';

const CLEAN = 'Name,Count,Hit points,Rare,Text\nOld Mill,3,1.5,TRUE,"Draw, then\ndiscard."\n007,,-2,,12';
const FIELDS = {
  'old-mill': { name: 'Old Mill', count: 3, hitPoints: 1.5, rare: true, text: 'Draw, then\ndiscard.' },
  '007': { name: '007', hitPoints: -2, text: '12' },
};
const ROWS = [
  ['Name', 'Count', 'Hit points', 'Rare', 'Text'],
  ['Old Mill', 3, 1.5, true, 'Draw, then\r\ndiscard.'],
  ['007', null, -2, null, 12],
];

test.each([
  ['as it is', CLEAN],
  [
    'with a title, empty rows and other letter cases',
    `My cards, v2\n\n${CLEAN.replace('Name,Count,Hit points', ' NAME ,count,HIT_POINTS')}\n,,\n`,
  ],
  [
    'from a German Excel',
    '\uFEFFsep=;\r\nName;Qty;Hit points;Rare;Text\r\nOld Mill;3;1,5;true;"Draw, then\r\ndiscard."\r\n007;;−2;;12\r\n',
  ],
  [
    'as UTF-16 with tabs',
    Buffer.from(
      '\uFEFFName\tCount\tHit points\tRare\tText\nOld Mill\t3.0\t1.5E+00\tTRUE\t"Draw, then\ndiscard."\n007\t\t-2\t\t12',
      'utf16le',
    ),
  ],
  ['as a workbook', workbook({ Cards: ROWS })],
  [
    'from Numbers, with its summary and the table’s name',
    workbook({
      'Export Summary': [['Numbers Sheet Name', 'Numbers Table Name']],
      'Sheet 1': [['Table 1'], ...ROWS],
    }),
  ],
])('a sheet %s gives the same cards, and so does its text', async (_, source) => {
  expect((await readSheet(source)).fields).toEqual(FIELDS);
  expect((await readSheet(gridText(await readGrid(source)))).fields).toEqual(FIELDS);
});

const harbour = sharedFile('cases/cards.csv');
test.skipIf(!harbour)('the harbour’s sheet makes 14 cards of five kinds', async () => {
  const set = await loadSheet(harbour);
  expect([set.cards.length, set.faces.filter((card) => set.of(card).count !== 0).map(set.name)]).toEqual([
    14,
    ['Net', 'Żuraw', 'Fish & <Chips>', 'Lighthouse Keeper’s Daughter', '=1+1'],
  ]);
});

test.each([
  ['Title\nname,count\nMill,1\n\n mill ,2', "row 5: the name 'mill' is also in row 3"],
  ['name,count\nMill,two', "row 2: in the column count, 'two' is not a whole number"],
  ['name,text\nMill,"a\nb"\n,orphan', 'row 3: the card has no name'],
  ['name,cost\nMill,1,extra', "row 2: 'extra' is in column C, which has no heading"],
  ['name;cost\nMill;1.000', "row 2: in the column cost, '1.000' may be thousands or a fraction"],
  ['name,cost\nMill,(1)', 'may be a negative number'],
  ['name,cost\nMill,#REF!', 'its formula gives #REF!'],
  ['name,count\nMill,2\nTotal,2', "row 3: 'Total' looks like a row of sums"],
  ['name,icon\nMill,swords', "there is no icon 'swords'; did you mean 'sword'?"],
  ['name,colour\nMill,blu', "'blu' is no colour"],
  ['name,Cost,cost\nMill', "two columns are called 'cost'"],
  ['name,text\nMill,"open', 'row 2: a quotation mark is not closed'],
  ['cost,text\n1,a', "no row has the heading 'name'"],
  [
    workbook({ Cards: [['name', 'power'], [], ['Mill', new Date('2026-03-01')]] }),
    'row 3: in the column power, the spreadsheet has made a date of it',
  ],
  [
    workbook({
      Cards: [
        ['name', 'count'],
        ['Mill', { error: '#DIV/0!' }],
      ],
    }),
    'row 2: in the column count, its formula gives #DIV/0!',
  ],
  [workbook({ A: ROWS, B: ROWS }), "the sheets 'A', 'B' each have a column of names"],
  [workbook({ A: ROWS }).slice(0, 300), "can't be read as a workbook"],
  [Buffer.from('name\nCaf\xe9', 'latin1'), 'line 2 is not UTF-8'],
  [`name\n${'a\n'.repeat(21_000)}`, 'it has over 20000 rows'],
  ['name,count\nMill,1000000000', '100000 cards in all'],
  [new Uint8Array(21 * 2 ** 20), 'it is over 20 MB'],
])('a mistake is named with its row and its cause (%#)', async (source, cause) => {
  await expect(readSheet(source)).rejects.toThrow(cause);
});

test('effects are joined to cards by name, and one with no card is refused', async () => {
  const deck = await readSheet('Name,Count\nOld Mill,9\nSpare,0');
  const game = (effects) =>
    cardGame({ id: 'mills', seats: 1, deck, piles: { hand: 'hand' }, effects, steps: { play: 'old-mill' } });
  expect(new Match(game({ 'Old Mill': { play: draw(2) }, Spare: {} })).view(0).piles.hand0).toHaveLength(2);
  expect(() => game({ 'Old Mil': {} })).toThrow("there is no card 'Old Mil'; did you mean 'Old Mill'?");
  expect(checkGame(freeTable(deck), { matches: 3 }).matches).toBe(3);
});

test('the cards of Guilds are those of its spreadsheet', async () => {
  const file = fileURLToPath(new URL('../../originals/src/guilds/cards.csv', import.meta.url));
  expect(guildCards.fields, 'Run `npm run cards` in packages/originals').toEqual(
    (await loadSheet(file)).fields,
  );
});

const INKSCAPE = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="i" xmlns:sodipodi="s" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9">
  <sodipodi:namedview id="base"/><script>alert(1)</script><defs><rect id="rect9" x="5" y="50" width="53" height="30"/></defs>
  <rect inkscape:label="Colour" style="fill:#000" width="63.5" height="14" onclick="alert(1)"/>
  <text style="font-size:6px;font-weight:bold;fill:#fff;text-anchor:middle" x="32" y="9"><tspan sodipodi:role="line" x="32" y="9">{{ Name }}</tspan></text>
  <text inkscape:label="text" style="font-size:4px;shape-inside:url(#rect9)"><tspan x="5" y="54">Sample words</tspan></text>
</svg>`;
const FIGMA = `<svg width="250" height="350" viewBox="0 0 250 350" fill="none" xmlns="http://www.w3.org/2000/svg"><g id="Card">
  <text id="name" fill="black" font-size="24"><tspan x="20" y="40">Sample words</tspan></text><rect id="picture" x="20" y="60" width="210" height="120" fill="#ddd"/>
  <rect id="text box" x="20" y="200" width="210" height="120"/><text id="text" fill="#333" font-size="18"><tspan x="20" y="220">Sample words</tspan></text>
</g></svg>`;

test.each([
  ['Inkscape', INKSCAPE, 'fill:teal'],
  ['Figma', FIGMA, 'href="net.png"'],
])('a template from %s takes its fields by name, and text stays text', async (_, svg, part) => {
  const set = await readSheet(
    `Name,Text,Colour,Picture\n<b>{{text}},${'Many words '.repeat(9)}[coin],teal,net.png\nLong,${'word '.repeat(300)},,`,
  );
  const { template, face } = withTemplate(set, svg);
  const drawn = face('b-text').svg;
  expect([
    drawn.includes(part),
    drawn.includes('&#60;b&#62;{{text}}'),
    /Sample|alert|sodipodi/.test(drawn),
  ]).toEqual([true, true, false]);
  expect(drawn.match(/<text/g).length).toBeGreaterThan(3);
  expect(['b-text', 'long'].map((card) => template.draw(set, card).overflows)).toEqual([[], ['text']]);
});

test.each([
  [INKSCAPE.replace('Name', 'nmae'), "no card has the field 'nmae'"],
  [
    FIGMA.replace(/<text id="name".*?<\/text>/, '<path id="name" d="M0 0"/>'),
    "'name' has been turned into outlines",
  ],
  ['<svg', 'The template: '],
])('a mistake in a template is named (%#)', async (svg, cause) => {
  const set = await readSheet('Name,Text\nNet,Fish');
  expect(() => withTemplate(set, svg)).toThrow(cause);
});
