import { findChromium } from './chromium.js';

try {
  findChromium();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
