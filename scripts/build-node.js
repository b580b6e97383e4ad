import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

// jschardet also guesses each text's language, which nothing here reads, and unpacks all its models for that.
const withoutLanguageGuess = {
  name: 'without-language-guess',
  setup: (bundler) =>
    bundler.onLoad({ filter: /jschardet.build.pipeline.language\.js$/ }, () => ({
      contents: 'export const fillLanguages = (data, results) => results;',
    })),
};

// Split, so that a command loads only its own code and starts nearly as fast as Node does.
await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { cli: 'lib/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minifyWhitespace: true,
  minifySyntax: true,
  external: ['next', 'better-sqlite3', 'pino', 'prom-client', 'nodemailer'],
  plugins: [withoutLanguageGuess],
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

// One CommonJS file each, which Node loads in a fraction of the time that the same code takes as modules.
await build({
  entryPoints: ['lib/cli/quick-classify.ts', 'lib/cli/quick-prompt.ts'],
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  logLevel: 'warning',
});
