export { freeTable } from './free-table.js';
export { gridText, readGrid, textGrid, type Cell, type FileOptions, type Grid } from './grid.js';
export { SheetError, type Problem } from './problems.js';
export { readSheet, sheetOf, type ReadOptions, type Sheet } from './sheet.js';
export { withTemplate, type Template, type Templated } from './template.js';
