import { writeBundle } from './all-in-one.js';

await writeBundle();
