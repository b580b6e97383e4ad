import type { Change } from './change';
import type { FileFinding } from './finding';
import { isName } from './lexer';
import type { Line, ParsedFile } from './parse';

/** The files in which a package says what it offers to others. */
const ENTRY_POINT =
  /^(?:packages\/[^/]+\/)?(?:src\/|lib\/)?(?:(?:index|api|public[-_]api|mod)(?:\.d)?\.[cm]?[jt]s|lib\.rs)$|^(?:src\/)?\w+\/__init__\.py$|^include\/.*\.h(?:pp)?$|\.proto$/;
const PRIVATE_FOLDER = /(?:^|\/)(?:internal|private|examples?|scripts?|cmd)\//;

const EXPORTS = [
  /^export (?:declare |abstract |async )*(?:function\*?|class|const|let|interface|type|enum) (\w+)/,
  /^(?:module\.)?exports\.(\w+) =/,
  /^pub (?:async )?(?:fn|struct|enum|trait|const|type|mod) (\w+)/,
  /^(?:func (?:\([^)]*\) )?|type )([A-Z]\w*)/,
  /^public [^=(]*?(\w+) ?\(/,
  /^(?:rpc|message) (\w+)|^(?:optional |repeated )?[\w.]+ (\w+) = \d+;/,
];

function exportedNames(line: Line, path: string): string[] {
  const { code, tokens, indent } = line;
  const isEntry = ENTRY_POINT.test(path);
  if (/^(?:export (?:type )?\{|pub use )/.test(code) || (isEntry && /^from \.\S* import /.test(code))) {
    const listed = (token: string, index: number) =>
      isName(token) && /^[,;}]?$/.test(tokens[index + 1] ?? '');
    return tokens.filter(listed);
  }
  if (path.endsWith('.py'))
    return indent ? [] : (/^(?:async def|def|class) ([A-Za-z]\w*)/.exec(code)?.slice(1) ?? []);
  if (isEntry && /\.h(pp)?$/.test(path))
    return indent ? [] : (/^[\w *]+[ *](\w+)\(/.exec(code)?.slice(1) ?? []);
  const patterns = path.endsWith('.proto') ? EXPORTS.slice(-1) : EXPORTS.slice(0, -1);
  return patterns.flatMap((pattern) => pattern.exec(code)?.slice(1).find(Boolean) ?? []);
}

/**
 * Exported names that are gone. Only an entry point shows that a name was public. Elsewhere a name is passed
 * over when the change removes its uses too, since it then served the repository itself.
 */
export function removedPublicNames(file: ParsedFile, change: Change): FileFinding[] {
  const path = file.oldPath ?? file.path;
  if (PRIVATE_FOLDER.test(path)) return [];
  const isEntry = ENTRY_POINT.test(path);
  return file.removed.flatMap((line) =>
    exportedNames(line, path)
      .filter(
        (name) => !change.added.tokens.has(name) && (isEntry || change.removed.tokens.count(name) === 1),
      )
      .map((name): FileFinding => ({
        rule: isEntry ? 'public-name-removed' : 'export-removed',
        line: line.number,
        name,
      })),
  );
}
