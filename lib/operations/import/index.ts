import type { Area } from '../operation';
import { importOperations } from './import-stories';

export const importArea: Area = { operations: importOperations };
