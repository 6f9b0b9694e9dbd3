import { axeFindings, openPage } from '@parlour/tooling/browser';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('a designer changes a cost, sees the result move, and takes the report away', async () => {
  const page = await openPage('#/lab/skirmish');
  await page.getByLabel('Matches', { exact: true }).fill('12');
  await page.getByLabel('What if').selectOption('Hill Troll: cost');
  await page.getByLabel('New value').fill('1');
  await page.getByLabel('New value').blur();
  await page.getByText('12 matches of 2 seats').waitFor({ timeout: 120_000 });
  const played = async (when) =>
    Number(
      await page
        .getByRole('row', { name: `Hill Troll, ${when}` })
        .locator('td:not(.chart)')
        .nth(1)
        .textContent(),
    );
  expect(await played('after')).not.toBe(await played('before'));
  expect(await axeFindings(page)).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download JSON' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).compared.changes).toEqual({
    'hill-troll.cost': 1,
  });

  await page.getByLabel('Matches', { exact: true }).fill('100000');
  await page.getByRole('button', { name: 'Play the matches' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('The run is not complete.').waitFor();
});
