import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workbook } from './workbook.js';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const open = (page, name, bytes) =>
  page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(bytes) });

test('a workbook and its picture are opened, edited, kept over a reload, and printed', async () => {
  const page = await openPage('#/workshop');
  await open(
    page,
    'fleet.xlsx',
    workbook({
      Cards: [
        ['Name', 'Count', 'Picture'],
        ['Ship', 'two', 'art/Ship.png'],
      ],
    }),
  );
  await page.getByText("Row 2: in the column count, 'two' is not a whole number").waitFor();
  await page.getByLabel('B2').fill('2');
  await page.getByText("Row 2: on 'Ship', the picture 'art/Ship.png' is missing").waitFor();
  await open(page, 'ship.png', PIXEL);
  await page.getByLabel('A3').fill('Gull');
  await page.getByText('Pictures (1)').waitFor();

  await page.reload();
  await page.getByRole('img', { name: 'Ship' }).locator('image').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await press(page, 'Print');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download the PDF')]);
  await page.getByText('3 cards on 1 page.').waitFor();
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'latin1').slice(0, 5)]).toEqual([
    'fleet.pdf',
    '%PDF-',
  ]);
});

test('on a phone, pasted cells become a draft of their own, and are dealt at once', async () => {
  const page = await openPage('#/workshop', PHONE);
  await page.getByLabel('A2').evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Name\tCount\nOar\t9');
    cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  expect(await page.getByLabel('Draft', { exact: true }).locator('option').allTextContents()).toEqual([
    'harbour',
    'pasted',
  ]);
  await press(page, 'Table');
  await press(page, 'Draw');
  await expect.poll(() => page.locator('[data-pile=hand0][data-card]').count()).toBe(6);
  await press(page, 'End game');
  await page.getByText('Game over').waitFor();
});
