import { equityService } from '@cards/poker/pool';
import { expose } from 'comlink';

expose(equityService());
