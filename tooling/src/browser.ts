import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true } as const;

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export interface PageSettings extends BrowserContextOptions {
  /** Console errors that the test provokes. Any other fails it. */
  readonly expectedErrors?: RegExp;
  /** A script clicks faster than any hand, so unless this is set, the frame is told to count every tap. */
  readonly guardsTaps?: boolean;
  /** Runs before the page loads. */
  readonly prepare?: (page: Page) => Promise<unknown>;
}

/** Opens a playground route such as `#/klondike`, or a full URL, in a fresh profile that closes with the test. */
export async function openPage(
  route: string,
  { expectedErrors, prepare, guardsTaps, ...settings }: PageSettings = {},
): Promise<Page> {
  browser ??= launchChromium();
  const context = await (
    await browser
  ).newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // The playground's would fetch every game into each fresh profile.
    serviceWorkers: 'block',
    ...settings,
  });
  context.setDefaultTimeout(30_000);
  if (!guardsTaps) {
    await context.addInitScript(
      () => location.protocol === 'http:' && localStorage.setItem('parlour:preference:taps', 'twice'),
    );
  }
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // The browser asks the root of the server for an icon, whatever the page does.
    const isIcon = message.location().url.endsWith('/favicon.ico');
    if (message.type() === 'error' && !isIcon) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(new URL(route, inject('playground').url).href);
  return page;
}

/** The serious and critical accessibility findings on a page, a line each. */
export async function axeFindings(page: Page, selector = 'body'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (within) => (window as unknown as { axe: typeof axe }).axe.run(within, { resultTypes: ['violations'] }),
    selector,
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
}
