import type { NextConfig } from 'next';

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm test` runs tsc on all of the source.
  typescript: { ignoreBuildErrors: true },
  turbopack: {
    rules: {
      '*.{ts,tsx}': {
        condition: { all: ['browser', { not: 'foreign' }, { content: /from '@\/lib\/contracts\// }] },
        loaders: ['./scripts/inline-contracts.cjs'],
      },
    },
  },
  experimental: {
    // Above Plumbline's own limit, so that its refusal, which names the cause, comes first.
    serverActions: { bodySizeLimit: '16mb' },
    // Writing this cache takes longer than a later build saves.
    turbopackFileSystemCacheForBuild: false,
  },
};

export default config;
