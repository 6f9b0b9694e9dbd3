import { tableEquity } from '@cards/poker/history';
import { exactReturn } from '@cards/poker/video';
import { serveTask } from '@parlour/core/worker';

const analyst = { exactReturn, tableEquity };
export type Analyst = typeof analyst;
serveTask(analyst);
