import { toSpoke } from '@cards/composer';
import { axeFindings, openPage } from '@parlour/tooling/browser';
import { pileOn } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';
import { geometry, loadSpoke, loadTypeScript } from './loaders.js';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.locator(`label:has(> span:text-is("${name}")) > :is(input, select)`);
const enter = (page, name, value) =>
  field(page, name)
    .fill(value)
    .then(() => field(page, name).press('Enter'));
const frame = (page, name) => page.getByRole('button', { name, exact: true });

async function drag(page, target, dx, dy) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
  await page.mouse.up();
}

async function exported(page, format) {
  await press(page, 'Export');
  await press(page, format);
  const source = await page.getByLabel('Source').inputValue();
  await page.keyboard.press('Escape');
  return source;
}

const framesOn = (page) =>
  page.locator('.frame').evaluateAll((all) => all.map((one) => [one.ariaLabel, one.style.cssText]));

async function openBlank() {
  const page = await openPage('#/composer');
  await press(page, 'New');
  await press(page, 'Nothing');
  return page;
}

test('a newcomer sees four hands and a deck, all dealt', async () => {
  const page = await openPage('#/composer');
  await frame(page, 'Space deck').waitFor();
  await expect.poll(() => page.locator('.sprite').count()).toBeGreaterThan(4 * 5);
});

test('a four-seat table is composed, exported three ways, and each loads back to the same geometry', async () => {
  const page = await openBlank();
  await field(page, 'Seats').selectOption('4');
  await press(page, '+ Space');
  await enter(page, 'Pile', 'deck');
  const before = await frame(page, 'Space deck').boundingBox();
  await drag(page, frame(page, 'Space deck'), -120, 0);
  expect((await frame(page, 'Space deck').boundingBox()).x - before.x).toBeCloseTo(-120, -1);
  await press(page, '+ Area');
  await field(page, 'Part').selectOption('spaces.0');
  await field(page, 'Inside').selectOption('areas.4');

  await press(page, '+ Space');
  await drag(page, page.locator('[data-handle=resize]'), 90, 0);
  await drag(page, page.locator('[data-handle=rotate]'), 30, 0);
  expect(Number(await field(page, 'Width').inputValue())).toBeGreaterThan(1.5);
  expect(Number(await field(page, 'Angle').inputValue())).toBeGreaterThan(10);
  await press(page, '+ Text');
  await enter(page, 'Text', 'Say "<b>snap</b>"');
  await frame(page, 'Text Say "<b>snap</b>"').press('[');
  await press(page, '+ Area');
  expect(await axeFindings(page)).toEqual([]);

  const json = await exported(page, 'JSON');
  const expected = geometry(JSON.parse(json));
  expect(expected[0].spaces.map(({ name }) => name)).toEqual([
    'hand0',
    'hand1',
    'hand2',
    'hand3',
    'deck',
    'pile1',
  ]);
  expect(geometry(await loadTypeScript(await exported(page, 'TypeScript')))).toEqual(expected);
  expect(geometry(loadSpoke(await exported(page, 'Spoke')))).toEqual(expected);

  const other = await openPage('#/composer');
  await other
    .locator('[type=file]')
    .setInputFiles({ name: 'four.json', mimeType: 'application/json', buffer: Buffer.from(json) });
  await expect.poll(() => framesOn(other)).toEqual(await framesOn(page));
});

test('changes are undone, a faulty one is refused, and drafts outlive a reload', async () => {
  const page = await openPage('#/composer');
  await press(page, 'New');
  await press(page, 'Klondike');
  await frame(page, 'Space stock').press('Delete');
  await page.keyboard.press('Control+z');
  await frame(page, 'Space stock').press('ArrowRight');
  await enter(page, 'Width', '-3');
  await page.getByText('spaces[0].width must be a number').waitFor();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from('[1,') });
  await page.getByText('bad: The layout is not JSON').waitFor();
  await page.reload();
  expect(await page.getByLabel('Draft').locator('option').allTextContents()).toEqual([
    'My table',
    'Klondike',
  ]);
  expect(JSON.parse(await exported(page, 'JSON')).spaces[0]).toMatchObject({
    name: 'stock',
    xPosition: 0.13,
  });
});

test('a table is tried from another seat, on a phone, by moving cards freely', async () => {
  const page = await openPage('#/composer');
  await press(page, 'New');
  await press(page, 'Round table for 4');
  await page.getByLabel('Seen by').selectOption('Player 3');
  await page.getByLabel('Screen').selectOption('Phone');
  await press(page, 'Try');
  await press(page, 'Deal');
  expect(await page.locator('[data-card]').evaluateAll((all) => all.map((one) => one.dataset.pile))).toEqual(
    Array(5).fill('hand2'),
  );
  await pileOn(page, 'deck').click();
  await pileOn(page, 'discard').click();
  await page.getByRole('button', { name: 'deck, 31 cards' }).waitFor();
});

test('what is typed lands on the part that was chosen, though the next press chooses another', async () => {
  const page = await openBlank();
  for (let count = 0; count < 2; count++) await press(page, '+ Space');
  await field(page, 'Pile').fill('second');
  await page.getByRole('button', { name: 'Space pile1' }).click({ position: { x: 4, y: 4 } });
  expect(JSON.parse(await exported(page, 'JSON')).spaces.map(({ name }) => name)).toEqual([
    'pile1',
    'second',
  ]);
});

test('a table is played with a plugin’s own cards, and then by the rules of Whist', async () => {
  const page = await openBlank();
  await field(page, 'Seats').selectOption('4');
  await field(page, 'Deck').selectOption('Seasons');
  await press(page, 'Play');
  await page
    .getByRole('button', { name: /^(spring|summer|autumn|winter) .*, Your hand/ })
    .first()
    .waitFor();
  await field(page, 'Rules').selectOption('Whist');
  await page.getByText('Your lead').waitFor();
  await page.locator('[data-playable]').first().press('Enter');
  await page.getByText(/the trick with the/).waitFor();
});

test('words in an empty space stay inside it, however long they are', async () => {
  const signs = [
    'A',
    'Crib',
    'Foundations',
    'Put a card here to end your turn',
    'W'.repeat(30),
    '捨て札をここに置く',
  ];
  const spaces = signs.map((placeholder, place) => ({
    name: `s${place}`,
    xPosition: 1.2 * place,
    placeholder,
  }));
  const buffer = Buffer.from(
    JSON.stringify({ numberOfCardsHorizontal: 7, numberOfCardsVertical: 2, spaces }),
  );
  const page = await openPage('#/composer');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'signs.json', mimeType: 'application/json', buffer });
  await expect.poll(() => page.locator('[data-sign]').count()).toBe(signs.length);
  const spills = await page
    .locator('[data-sign]')
    .evaluateAll((all) =>
      all.map((one) => [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight]),
    );
  expect(spills).toEqual(signs.map(() => [0, 0]));
});

test('under a game’s rules, the deck is that game’s own, and the field says so', async () => {
  const page = await openPage('#/composer');
  await field(page, 'Rules').selectOption('euchre');
  await expect.poll(() => field(page, 'Deck').isDisabled()).toBe(true);
  expect(await field(page, 'Deck').locator(':checked').textContent()).toBe('The game’s own');
});

test('in Studio, an exported table offers only its own piles, with buttons that cover no card', async () => {
  const spaces = [0, 1, 2, 3, 4, 5].map((at) => ({ name: `column${at}`, xPosition: 1.1 * at, height: 3 }));
  const source = toSpoke({ numberOfCardsHorizontal: 6.6, numberOfCardsVertical: 3, spaces });
  const page = await openPage('#/studio');
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'table.spoke', mimeType: 'text/plain', buffer: Buffer.from(source) });
  await page.getByRole('button', { name: 'Take from column5' }).waitFor();
  const boxes = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const top = Math.min(...(await boxes('[data-answer]')).map((box) => box.top));
  await expect
    .poll(async () => Math.max(...(await boxes('[data-card]')).map((box) => box.bottom)))
    .toBeLessThan(top);
  expect(await page.locator('[data-answer]').allTextContents()).not.toContain('Take from deck');
});
