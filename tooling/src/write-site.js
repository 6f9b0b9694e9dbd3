// Puts the built playground and Storybook together in `dist`, where the gallery's links to stories lead.
import { cpSync, rmSync } from 'node:fs';

const at = (/** @type {string} */ path) => new URL(`../../${path}`, import.meta.url);

rmSync(at('dist'), { recursive: true, force: true });
cpSync(at('apps/playground/dist'), at('dist'), { recursive: true });
cpSync(at('apps/storybook/dist'), at('dist/storybook'), { recursive: true });
console.log('The site is in dist. Any static server can serve it, under any path.');
