import { existsSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs.js';

/** It opens no window for each profile, and so takes less than half the processor time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser named by `CHROMIUM`, or else one on the `PATH`, in a usual place, or in Playwright's cache. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM;
  if (setting) return existsSync(setting) ? setting : undefined;
  return (
    findProgram(HEADLESS_SHELL) ??
    findProgram(...NAMES) ??
    [...USUAL_PLACES, chromium.executablePath()].find(existsSync)
  );
}

export function requireChromium(): string {
  const setting = process.env.CHROMIUM;
  const found = findChromium();
  if (found) return found;
  throw new Error(
    [
      setting ? `CHROMIUM is set to ${setting}, which does not exist.` : 'The browser tests need Chromium.',
      'Get it in one of these ways, then run the command again:',
      '  sudo apt-get install chromium-headless-shell   (Debian)',
      '  npx playwright-core install chromium           (any system)',
      'or set CHROMIUM to the path of a Chromium or Chrome that you have.',
    ].join('\n'),
  );
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireChromium(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
