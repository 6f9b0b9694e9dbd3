import { benchHands, benchOdds } from './hands.js';
import { benchFiles } from './files.js';
import { benchTable } from './table.js';

// `pnpm bench hands table` runs only those groups.
const groups = { hands: benchHands, odds: benchOdds, table: benchTable, files: benchFiles };
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(groups))
  if (chosen.length === 0 || chosen.includes(name)) await run();
