// Gets the programs that the tests need and npm does not hold.
import { fileURLToPath } from 'node:url';
import { findChromium, HEADLESS_SHELL, requireChromium } from './chromium.js';
import { attempt, findProgram, installFromDebian } from './programs.js';

const lacksBrowser = (): boolean => !process.env.CHROMIUM && !findChromium();

if (lacksBrowser()) {
  installFromDebian(HEADLESS_SHELL);
  // The package brings no font of its own, and pages can't be laid out without one.
  if (!lacksBrowser()) installFromDebian('fonts-dejavu-core');
}
if (lacksBrowser()) {
  const playwright = fileURLToPath(new URL('cli.js', import.meta.resolve('playwright-core/package.json')));
  attempt('node', playwright, 'install', '--no-shell', 'chromium');
}
try {
  requireChromium();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

// The tests that want these skip without them, and say so.
if (!findProgram('redis-server')) installFromDebian('redis-server');
if (!findProgram('nginx')) installFromDebian('nginx');
if (!findProgram('openssl')) installFromDebian('openssl');
if (!process.env.FIREFOX && !findProgram('firefox-esr', 'firefox')) installFromDebian('firefox-esr');
if (!findProgram('pdftoppm')) installFromDebian('poppler-utils');
if (!findProgram('hunspell'))
  for (const list of ['', '-de-de', '-nl', '-da', '-pl', '-it']) installFromDebian(`hunspell${list}`);
