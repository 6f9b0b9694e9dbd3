import { axeFindings, openPage, PHONE } from '@parlour/tooling/browser';
import { positionOf, spotOn, withInstantBots } from '@parlour/tooling/playing';
import { expect, test } from 'vitest';

const SMALL = { ...PHONE, viewport: { width: 360, height: 640 }, prepare: withInstantBots };
const routeOf = (id) => `#/${id}?seed=1&players=person,easy${id === 'masque' ? '&target=1' : ''}`;
const ORDER = [
  'dialog [data-continue]',
  '[data-continue]',
  '[data-confirm]:enabled',
  '[data-playable]:not([aria-pressed])',
  '[data-answer]',
];

/** Takes the first thing that is offered until the game ends, and runs axe in the middle and at the end. */
async function playThrough(page, use) {
  const result = page.getByRole('region', { name: 'Result' });
  for (let turn = 0; !(await result.count()); turn++) {
    await result.or(page.locator(ORDER.join())).first().waitFor();
    if (turn === 2) expect(await axeFindings(page)).toEqual([]);
    const next = await page.evaluateHandle(
      (order) => order.map((one) => [...document.querySelectorAll(one)].at(-1)).find(Boolean),
      ORDER,
    );
    if (next.asElement()) await use(page, next.asElement());
  }
  expect(await axeFindings(page)).toEqual([]);
  expect(await result.textContent()).toMatch(/win|draw|over/i);
}

async function byTouch(page, control) {
  // It may be gone by now, as when a moment that was on show has passed.
  const spot = await spotOn(control).catch(() => undefined);
  if (spot) await page.touchscreen.tap(spot.x, spot.y);
}

/** Reaches a control as a player would: by Tab, and on the table by Home. */
async function byKeyboard(page, control) {
  const isCard = await control.evaluate((one) => one.matches('[data-target]'));
  const wanted = isCard
    ? '[data-target]'
    : '[data-continue], [data-confirm], [data-answer], [data-tray] button:not([aria-pressed])';
  const isOn = (selector) => page.evaluate((one) => document.activeElement.matches(one), selector);
  for (let presses = 0; presses < 30 && !(await isOn(wanted)); presses++)
    await page.keyboard.press((await isOn(isCard ? '.bar *' : 'main > :not(*)')) ? 'Shift+Tab' : 'Tab');
  if (isCard) await page.keyboard.press('Home');
  for (let presses = 0; presses < 9 && (await isOn('[aria-pressed]')); presses++)
    await page.keyboard.press('ArrowRight');
  if (await isOn(wanted)) await page.keyboard.press('Enter');
}

for (const id of ['guilds', 'skirmish', 'masque', 'lanterns', 'durak']) {
  const unless = (quick) => ({ tags: id === quick ? [] : ['exhaustive'] });
  test(`${id} is played to its end by touch`, unless('masque'), async () =>
    playThrough(await openPage(routeOf(id), SMALL), byTouch),
  );
  test(`${id} is played to its end by keyboard`, unless('lanterns'), async () =>
    playThrough(await openPage(routeOf(id), { prepare: withInstantBots }), byKeyboard),
  );
}

test('a long press, a resting mouse or V shows a card large and buys nothing, and a dear card says why not', async () => {
  const page = await openPage(routeOf('guilds'));
  const [card, zoom] = [page.locator('[data-playable][data-card=farthing]'), page.locator('[data-zoom]')];
  await card.hover();
  await zoom.waitFor();
  const position = await positionOf(page);
  await page.mouse.down();
  await page.waitForTimeout(600);
  await zoom.waitFor();
  await page.mouse.up();
  await zoom.waitFor({ state: 'detached' });
  await card.press('v');
  await zoom.waitFor();
  await page.locator('[data-card=charter]').click();
  expect(await page.locator('[data-prompt]').textContent()).toMatch(/cost/i);
  expect(await positionOf(page)).toBe(position);

  await page.locator('[data-playable][data-card=shilling]').click();
  await page.locator('[data-pile=discard0][data-card]').click();
  await page
    .getByRole('dialog')
    .getByRole('img', { name: /^Shilling/ })
    .waitFor();
});
