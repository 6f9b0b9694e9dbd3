import { packLink } from '@parlour/core/internal';
import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { spotOn, withInstantBots } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';
import { parseDeal } from '../src/hands.js';
import { DEAL } from './reference.js';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

test('a declarer bids from the box, plays both hands on a small phone, and is told the par', async () => {
  const options = { deals: 1, claims: true, deal: { hands: parseDeal(DEAL), dealer: 0 } };
  const save = {
    format: 1,
    game: 'bridge',
    version: 1,
    revision: 1,
    options,
    seats: 4,
    seed: '1',
    moves: [],
  };
  const page = await openPage(`#/bridge?match=${await packLink(JSON.stringify(save))}`, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
    prepare: withInstantBots,
  });
  await button(page, 'NT').tap();
  await page.getByText('15–17 high-card points').waitFor();
  await button(page, 'Bid 1NT').tap();
  await page.locator('[data-auction]').getByRole('button', { name: '2♣' }).tap();
  await page.getByText('Stayman, which asks').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, '♠').tap();
  await button(page, 'Bid 2♠').tap();
  await button(page, 'Pass').tap();
  const [sheet, offered] = [page.locator('[data-reckoning]'), page.locator('[data-playable], [data-answer]')];
  for (
    await sheet.or(offered).first().waitFor();
    !(await sheet.count());
    await sheet.or(offered).first().waitFor()
  ) {
    const [target] = await offered.elementHandles();
    const spot = await (target && spotOn(target).catch(() => undefined));
    if (spot) await page.touchscreen.tap(spot.x, spot.y);
  }
  await sheet.getByText(/^Par is/).waitFor();
  expect(await page.locator('.sprite [data-face=up]').count()).toBe(52);
});

test('the tool values each card, names a faulty record, and hands over to the game', async () => {
  const page = await openPage('#/bridge-records', { ...PHONE, prepare: withInstantBots });
  await button(page, 'Next').tap();
  await page.locator('[data-card="4h"]').waitFor();
  await page.getByText(/^Par: /).waitFor();
  expect(await axeFindings(page)).toEqual([]);
  const text = `[Board "1"]\n[Deal "N:AK"]\n\n[Board "2"]\n[Deal "${DEAL}"]\n[Declarer "S"]\n[Contract "3NTX"]`;
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'two.pbn', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByText('Line 2: a deal is').waitFor();
  await page.locator('[data-card="Td"]').tap();
  await button(page, 'Take over').tap();
  await page.getByText('3NT doubled by').waitFor();
  expect(await page.locator('[data-playable]').count()).toBe(3);
});
