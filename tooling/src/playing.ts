import type { ElementHandle, Locator, Page } from 'playwright-core';

/** How many moves the frame's match has had. */
export async function positionOf(page: Page): Promise<number> {
  return Number(await page.locator('[data-position]').getAttribute('data-position'));
}

export async function waitForPosition(page: Page, position: number): Promise<void> {
  await page.locator(`[data-position="${position}"]`).waitFor();
}

/** For `openPage`'s `prepare`: bots move as soon as they have chosen. */
export function withInstantBots(page: Page): Promise<unknown> {
  return page.addInitScript(() => localStorage.setItem('parlour:preference:pace', '0'));
}

/** A point near a card's top left corner, which shows in a column and in a hand. */
export async function cornerOf(target: Locator): Promise<{ x: number; y: number }> {
  const { x, y } = (await target.boundingBox())!;
  return { x: x + 10, y: y + 8 };
}

/** The middle of the part of a control that nothing covers, where a finger would go. */
export function spotOn(target: Locator | ElementHandle): Promise<{ x: number; y: number }> {
  return (target as Locator).evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode() as Document;
    const spots: { x: number; y: number }[] = [];
    for (let x = left + 1; x < right; x += 4)
      for (let y = top + 1; y < bottom; y += 6)
        if (element.contains(root.elementFromPoint(x, y))) spots.push({ x, y });
    const [x, y] = [spots[spots.length >> 1]!.x, spots.reduce((sum, spot) => sum + spot.y, 0) / spots.length];
    return spots.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0]!;
  });
}

/** Taps through a game on the common board, taking the first thing that is offered, and gives its result's words. */
export async function playToTheEnd(page: Page): Promise<string> {
  const result = page.getByRole('region', { name: 'Result' });
  const buttons = page.locator('[data-continue], [data-confirm]:enabled, [data-answer]');
  const cards = page.locator('[data-playable]:not([aria-pressed])');
  for (
    await result.or(buttons).or(cards).first().waitFor();
    !(await result.count());
    await result.or(buttons).or(cards).first().waitFor()
  ) {
    const [target] = await ((await buttons.count()) ? buttons : cards).elementHandles();
    // It may be gone by now, as when a trick that was on show is swept up.
    const spot = await (target && spotOn(target).catch(() => undefined));
    if (spot) await page.touchscreen.tap(spot.x, spot.y);
  }
  return (await result.textContent())!;
}

export const cardOn = (page: Page, card: string): Locator => page.locator(`button[data-card="${card}"]`);

/** The button that stands for a whole space of a table. */
export const pileOn = (page: Page, pile: string): Locator =>
  page.locator(`button[data-pile="${pile}"]`).first();
