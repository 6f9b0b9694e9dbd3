import { launch, type Browser, type Page } from 'puppeteer-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { spotOn } from './playing.js';
import { findProgram } from './programs.js';

export const firefox = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** As `openPage`, in the system's own Firefox, which Puppeteer drives over WebDriver BiDi. Bots move at once. */
export async function openInFirefox(route: string): Promise<Page> {
  browser ??= launch({
    browser: 'firefox',
    executablePath: firefox,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  const context = await (await browser).createBrowserContext();
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.evaluateOnNewDocument(() => {
    if (location.protocol !== 'http:') return;
    localStorage.setItem('parlour:preference:taps', 'twice');
    localStorage.setItem('parlour:preference:pace', '0');
  });
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(new URL(route, inject('playground').url).href);
  return page;
}

/** Clicks with the mouse where the first match can be reached. False if it went away first. */
export async function clickOn(page: Page, selector: string): Promise<boolean> {
  const target = await page.waitForSelector(selector);
  const spot = await spotOn(target as never).catch(() => undefined);
  if (spot) await page.mouse.click(spot.x, spot.y);
  return spot !== undefined;
}
