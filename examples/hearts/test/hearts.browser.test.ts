import { openPage } from '@parlour/tooling/browser';
import { cornerOf, withInstantBots } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';

test('a deal is passed and played to its end against bots that think in a worker', async () => {
  const page = await openPage('#/hearts?seed=1&target=1', { prepare: withInstantBots });
  const playable = page.locator('[data-playable]');
  for (const place of [0, 1, 2]) await playable.nth(place).press('Enter');
  await page.getByRole('button', { name: 'Pass left' }).click();
  for (let left = 12; left >= 0; left--) {
    await page.locator('[data-pile="hand0"][data-card]').nth(left).waitFor();
    const { x, y } = await cornerOf(playable.last());
    await page.mouse.click(x + 30, y + 40);
    await expect.poll(() => page.locator('[data-pile="hand0"][data-card]').count()).toBe(left);
  }
  expect(await page.getByRole('region', { name: 'Result' }).textContent()).toContain('The lowest score');
  expect(page.workers()).toHaveLength(1);
});
