import { serveTask } from '@parlour/core/worker';
import { readWords } from '@words/twist';

serveTask({ readWords });
