import { openPage } from '@parlour/tooling/browser';
import { pileOn } from '@parlour/tooling/playing';
import { serveFolder } from '@parlour/tooling/site';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';

test('a page with no build step plays Klondike through the custom elements', async () => {
  const site = await serveFolder(fileURLToPath(new URL('..', import.meta.url)));
  onTestFinished(() => site.close());
  const page = await openPage(site.url);
  await pileOn(page, 'stock').click();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'stock, 22 cards' }).waitFor();
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await page.locator('output').textContent()).toBe('Moves: 1');

  const card = page.locator('playing-card');
  expect(await card.getByRole('img', { name: 'king of hearts' }).boundingBox()).toMatchObject({
    width: 40,
    height: 56,
  });
  await card.evaluate((element) => element.toggleAttribute('face-down'));
  await card.getByRole('img', { name: 'face-down card' }).waitFor();
});

test('a page with no build step plays a whole game in <parlour-game>, and hears how it ends', async () => {
  const site = await serveFolder(fileURLToPath(new URL('..', import.meta.url)));
  onTestFinished(() => site.close());
  const page = await openPage(`${site.url}game.html`);
  await page.evaluate(() => addEventListener('end', ({ detail }) => (document.title = detail.summary)));
  const card = await page.locator('[data-card]').nth(5).getAttribute('data-card');
  const name = (await page.locator(`[data-card="${card}"]`).getAttribute('aria-label')).split(',')[0];
  for (const round of [0, 1, 2]) {
    await page.locator(`[data-position="${round}"]`).waitFor();
    await page.locator(`[data-card="${card}"]`).press('Enter');
  }
  await expect.poll(() => page.title()).toBe(`Card number 14 is the ${name}.`);

  await page.locator('parlour-game').evaluate((element) => element.setAttribute('game', 'klondike'));
  await pileOn(page, 'stock').click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByText('0 moves').waitFor();
});
