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
  await page.getByLabel('Example').selectOption('A table of rates');
  await member('shipping').toBe('10.1');
  await page.getByLabel('Example').selectOption('A shop');
  await page.reload();
  await member('total').toBe('0.3');
});
