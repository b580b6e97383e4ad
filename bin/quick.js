const { existsSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

/** Runs `answer` on a bundle in dist/. The first answer leaves V8's compiled code beside it, for later runs. */
exports.answerQuickly = (name, answer) => {
  const filename = join(__dirname, '../dist', `${name}.cjs`);
  const cacheFile = `${filename}.${process.version}.cache`;
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(`(function (module, require) {${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require);

  const answered = answer(bundle.exports);
  if (answered && (!cachedData || script.cachedDataRejected)) keep(cacheFile, script);
  return answered;
};

function keep(cacheFile, script) {
  try {
    const draft = `${cacheFile}.${process.pid}`;
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cacheFile);
  } catch {
    // An installation that cannot be written to is only slower.
  }
}
