import { tableEquity } from '@cards/poker/history';
import { exactReturn } from '@cards/poker/video';
import { expose } from 'comlink';

const analyst = { exactReturn, tableEquity };
export type Analyst = typeof analyst;
expose(analyst);
