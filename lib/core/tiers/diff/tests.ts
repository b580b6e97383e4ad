import type { Change } from './change';
import type { FileFinding } from './finding';
import { wordsOf } from './names';
import type { Line, ParsedFile } from './parse';

const TEST =
  /^(?:async )?(?:def|func|fn|(?:public )?(?:function|void)) (test\w*)|^[xf]?(?:it|test|specify|scenario|should)(?:\.\w+)*[ (]+["'`]|^(?:@(?:Parameterized)?Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|#\[(?:\w+::)?test\b|TEST(?:_\w+)?\(|t\.Run\()/i;
const SKIP =
  /^(?:x(?:it|test|describe|context)\b|(?:it|test|describe|context|suite)\.(?:skip|todo|only|fixme)\b(?!\((?!["'`]))|skip(?: ["']|\(["']|$)|pending\b(?! ?[=:.,])|@(?:\w+\.)*(?:skip|xfail|expectedFailure|Disabled|Ignore)\b|\[Ignore\b|\[\w+\(Skip|#\[ignore|pytestmark = pytest\.mark\.skip\b)|\b(?:t\.Skip(?:Now|f)?|pytest\.skip|skipTest|markTestSkipped)\(/;
const ASSERTION =
  /\b(?:[Aa]ssert\w*|ASSERT\w*|EXPECT_\w+|XCTAssert\w*|expect|refute\w*|verify|raises|t\.(?:Error|Fatal|Fail)\w*|require\.[A-Z]\w+)\b|\.(?:should|Should|must)/;
const EMPTY_ASSERTION = /^(?:\w+\.)?(?:assert(?:\.?(?:True|ok))?!?|expect)[ (]+(?:true|True|1)(?:$|\))/;

const isTest = ({ code }: Line) => TEST.test(code);
const isSkip = ({ code }: Line) => SKIP.test(code);
const isAssertion = ({ code }: Line) =>
  ASSERTION.test(code) && !EMPTY_ASSERTION.test(code) && !/^(?:import|from|use) /.test(code);

/** What a file is named for: "cart" for src/cart.ts, tests/test_cart.py and CartTest.java. */
function subjectOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
  return wordsOf(name).replace(/\b(?:tests?|spec)\b| /g, '');
}

/** Finds tests that check less than before. Counts span the whole change, so that a moved test is no loss. */
export function weakenedTestFinder(
  files: readonly ParsedFile[],
  change: Change,
): (file: ParsedFile) => FileFinding[] {
  const holdsTests = ({ kind, path }: ParsedFile) => kind === 'test' || path.endsWith('.rs');
  const tests = files.filter(holdsTests);
  const [removed, added] = [tests.flatMap((file) => file.removed), tests.flatMap((file) => file.added)];
  const surplus = (one: Line[], other: Line[], counts: (line: Line) => boolean) =>
    one.filter(counts).length > other.filter(counts).length;
  const rewritten = new Set(added.map(({ code }) => code));
  const [fewerTests, fewerAssertions, moreSkips] = [
    surplus(removed, added, isTest),
    surplus(removed, added, isAssertion),
    surplus(added, removed, isSkip),
  ];
  const goneFiles = new Set(
    files
      .filter(({ kind, status }) => kind !== 'test' && status === 'deleted')
      .map(({ path }) => subjectOf(path)),
  );
  const isGoneCode = (token: string) =>
    change.removed.definitions.has(token) && !change.added.tokens.has(token);

  return (file) => {
    const finding = (line: Line): FileFinding => ({
      rule: 'test-weakened',
      line: line.number,
      name: TEST.exec(line.code)?.[1],
    });
    if (!holdsTests(file) || goneFiles.has(subjectOf(file.path))) return [];
    return file.hunks.flatMap((hunk) => {
      const skipped =
        moreSkips &&
        file.status !== 'added' &&
        hunk.after.find(
          (line, index) => line.changed && isSkip(line) && !/\bif\b/.test(hunk.after[index - 1]?.code ?? ''),
        );
      if (skipped) return finding(skipped);
      if (!fewerAssertions && !fewerTests) return [];
      if (hunk.removed.some(({ tokens }) => tokens.some(isGoneCode))) return [];
      const lost = (counts: (line: Line) => boolean) =>
        surplus(hunk.removed, hunk.added, counts) &&
        hunk.removed.find((line) => counts(line) && !rewritten.has(line.code));
      const line =
        (fewerTests && lost(isTest)) || (fewerAssertions && file.kind === 'test' && lost(isAssertion));
      return line ? finding(line) : [];
    });
  };
}
