export type { Watching } from './conduct.js';
export { reportMarkup, reportPage } from './html.js';
export { playJob, playtest, playtestSync, type Helper, type Job, type PlaytestOptions } from './playtest.js';
export type { Estimate } from './ratio.js';
export type { BotResult, CardResult, Difference, Report, Results, Wins } from './report.js';
export type { Changes, Entrant, Fault, Played, Settings } from './settings.js';
export { reportText } from './text.js';
