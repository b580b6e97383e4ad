// A loader for the browser's bundle. A page needs only a contract's name and route, so each imported contract
// becomes those two, and zod, the schemas and the rules behind them stay on the server.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');

const IMPORT = /^import \{([^}]*)\} from '@\/(lib\/contracts\/[\w/-]+)';$/gm;

function nameAndRoute(module, exported) {
  const definition = module.split(`export const ${exported} = contract({\n`)[1]?.split('\n});')[0] ?? '';
  const [name, route] = ['name', 'route'].map(
    (field) => new RegExp(`^  ${field}: '(.+)',$`, 'm').exec(definition)?.[1],
  );
  return name && route ? JSON.stringify({ name, route }) : null;
}

module.exports = function inlineContracts(source) {
  return source.replace(IMPORT, (statement, list, path) => {
    const file = join(__dirname, '..', `${path}.ts`);
    if (!existsSync(file)) return statement;
    this.addDependency(file);
    const module = readFileSync(file, 'utf8');

    const [kept, inlined] = [[], []];
    for (const item of list.split(',').flatMap((each) => each.trim() || [])) {
      if (item.startsWith('type ')) continue;
      const [exported, local = exported] = item.split(' as ');
      const readsMore = new RegExp(`(?<!typeof )\\b${local}\\.(?!name\\b|route\\b)\\w`).test(source);
      const literal = !readsMore && nameAndRoute(module, exported);
      if (literal) inlined.push(`const ${local} = ${literal};`);
      else kept.push(item);
    }
    return [...kept.map((item) => `import { ${item} } from '@/${path}';`), ...inlined].join(' ');
  });
};
