import type { Surface } from '../types';

export const SURFACE_LABELS: Record<Surface, string> = {
  screen: 'An app or website',
  api: 'An API',
  cli: 'A command-line tool',
  library: 'A library or SDK',
  data: 'A data job or model',
  infra: 'Infrastructure or CI',
  docs: 'Documentation',
  other: 'Something else',
};
