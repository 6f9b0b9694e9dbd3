import { solveFreeCell } from '@cards/classics';
import { expose } from 'comlink';

expose(solveFreeCell);
