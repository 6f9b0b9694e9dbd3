import { sharedData } from '@parlour/tooling/shared-data';
import { readFileSync } from 'node:fs';

export const hasData = Boolean(sharedData('bridge.jsonl'));
export const bytesOf = (name) => readFileSync(sharedData(name));
export const linesOf = (name) => bytesOf(name).toString().trim().split('\n');
export const rowsOf = (name) =>
  linesOf(name)
    .slice(1)
    .map((line) => line.split('\t'));

export const DEAL = 'N:AKQ2.K93.A84.T52 J97.QJT8.KQ5.964 T863.A54.J3.AKQ7 54.762.T9762.J83';
