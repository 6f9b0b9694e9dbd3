import { equity } from '@cards/poker';
import { tableEquity } from '@cards/poker/history';
import { exactReturn } from '@cards/poker/video';
import { serveTask } from '@parlour/core/worker';

const analyst = { equity, exactReturn, tableEquity };
export type Analyst = typeof analyst;
serveTask(analyst);
