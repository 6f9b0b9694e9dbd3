import { axeFindings, openPage } from '@parlour/tooling/browser';
import { expect, test } from 'vitest';

test('the workbench runs the shop, explains a rule, and keeps an edit over a reload', async () => {
  const page = await openPage('#/rules');
  const member = (name) => expect.poll(() => page.locator(`[data-member=${name}]`).textContent());
  // 3 × 7.10 + 32.90, less a tenth, is under the 50 that shipping is free from.
  await member('total').toBe('48.78');
  await member('shipping').toBe('4.95');
  const voucher = page.getByRole('listitem').filter({ hasText: 'Spring voucher' });
  await voucher.getByText('Why didn’t this fire?').click();
  expect(await voucher.innerText()).toContain('DateTime.Parse(this.placed).Month is 6');
  expect(await axeFindings(page)).toEqual([]);

  await page.getByRole('textbox', { name: 'Facts' }).fill('{ "items": [{ "price": 0.1, "qty": 3 }] ');
  await page.getByText('not valid JSON').waitFor();
  await page.keyboard.type('}');
  await member('total').toBe('0.3');
  await page.getByLabel('Draft', { exact: true }).selectOption('A table of rates');
  await member('shipping').toBe('10.1');
  await page.getByLabel('Draft', { exact: true }).selectOption('A shop');
  await page.reload();
  await member('total').toBe('0.3');
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const namesOn = (page) => page.getByLabel('Draft', { exact: true }).locator('option').allTextContents();
const resultOn = (page, name) => expect.poll(() => page.locator(`[data-member=${name}]`).textContent());

test('a draft of an earlier release opens, and outlasts Open, Revert, Rename and a reload', async () => {
  const page = await openPage('#/rules', {
    prepare: (page) =>
      page.addInitScript(() => {
        navigator.storage.persist = async () => Boolean((window.askedToKeep = true));
        if (sessionStorage.seeded) return;
        sessionStorage.seeded = 'yes';
        localStorage['parlour:shelf:rules:rules-0'] =
          '[{ "name": "Mine", "if": "true", "then": ["this.n += 1"] }]';
        localStorage['parlour:shelf:rules:facts-0'] = '{ "n": 41 }';
      }),
  });
  await resultOn(page, 'n').toBe('42');
  await press(page, 'Revert');
  await resultOn(page, 'total').toBe('48.78');
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);

  const buffer = Buffer.from('if voucher,then city\nSPRING26,\xa3\xf3d\x9f', 'latin1');
  await page.locator('[type=file]').setInputFiles({ name: 'cities.csv', mimeType: 'text/csv', buffer });
  await page.getByText('cities.csv was not opened: line 2 is not UTF-8').waitFor();
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await resultOn(page, 'city').toBe('"Łódź"');
  await press(page, 'Rename');
  await page.keyboard.type('Poland\n');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(download.suggestedFilename()).toBe('Poland.csv');

  await press(page, 'Share');
  const other = await openPage(await page.getByLabel('Link', { exact: true }).inputValue());
  await resultOn(other, 'city').toBe('"Łódź"');

  await page.reload();
  await resultOn(page, 'city').toBe('"Łódź"');
  await press(page, 'Delete');
  await press(page, 'Delete it');
  expect(await namesOn(page)).toEqual(['A shop', 'A table of rates', 'A shop-edited']);
  await page.getByLabel('Draft', { exact: true }).selectOption('A shop-edited');
  await resultOn(page, 'n').toBe('42');
});

test('with storage full, a draft is still there after a look at another', async () => {
  const page = await openPage('#/rules');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await press(page, 'New');
  await page.getByRole('textbox', { name: 'Facts' }).fill('{ "total": 200 }');
  for (const name of ['A shop', 'my-rules'])
    await page.getByLabel('Draft', { exact: true }).selectOption(name);
  await resultOn(page, 'total').toBe('180');
});

test('a lambda is explained by what it saw of each item', async () => {
  const page = await openPage('#/rules');
  const rule = page.getByRole('listitem').filter({ hasText: 'i.qty >= 5' });
  await rule.getByText('Why didn’t this fire?').click();
  expect(await rule.innerText()).toMatch(/i\.qty, item by item, is \[3, ?1\]/);
});
