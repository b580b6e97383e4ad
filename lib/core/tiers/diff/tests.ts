import type { Change } from './change';
import type { FileFinding } from './finding';
import { isString } from './lexer';
import { wordsOf } from './names';
import type { Hunk, Line, ParsedFile } from './parse';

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

const outnumber = (one: Line[], other: Line[], counts: (line: Line) => boolean) =>
  one.filter(counts).length > other.filter(counts).length;

/** A test is known by its name or title, and any other line by its code. */
const identityOf = (line: Line) =>
  (isTest(line) && (TEST.exec(line.code)?.[1] ?? line.tokens.find(isString))) || line.code;

/** Finds tests that check less than before. What is written again in any test file has only moved. */
export function weakenedTestFinder(
  files: readonly ParsedFile[],
  change: Change,
): (file: ParsedFile) => FileFinding[] {
  const holdsTests = ({ kind, path }: ParsedFile) => kind === 'test' || path.endsWith('.rs');
  const tests = files.filter(holdsTests);
  const [removed, added] = [tests.flatMap((file) => file.removed), tests.flatMap((file) => file.added)];
  const rewritten = new Set(removed.length ? added.map(identityOf) : []);
  const fewerAssertions = removed.length > 0 && outnumber(removed, added, isAssertion);
  const moreSkips = outnumber(added, removed, isSkip);
  const goneFiles = new Set(
    files
      .filter(({ kind, status }) => kind !== 'test' && status === 'deleted')
      .map(({ path }) => subjectOf(path)),
  );
  const isGoneCode = (token: string) =>
    change.removed.definitions.has(token) && !change.added.tokens.has(token);

  function lostIn(hunk: Hunk, file: ParsedFile, fewerTests: boolean): Line | undefined {
    if (hunk.removed.some(({ tokens }) => tokens.some(isGoneCode))) return undefined;
    const lost = (counts: (line: Line) => boolean) =>
      outnumber(hunk.removed, hunk.added, counts)
        ? hunk.removed.find((line) => counts(line) && !rewritten.has(identityOf(line)))
        : undefined;
    const isStripped = !hunk.removed.some(isTest) && !hunk.added.some(isAssertion);
    const test = fewerTests ? lost(isTest) : undefined;
    return test ?? (file.kind === 'test' && (fewerAssertions || isStripped) ? lost(isAssertion) : undefined);
  }

  /** A skip under a condition, such as the platform, is how the test was meant to run. */
  const skippedIn = ({ after }: Hunk) =>
    after.find((line, index) => line.changed && isSkip(line) && !/\bif\b/.test(after[index - 1]?.code ?? ''));

  return (file) => {
    if (!holdsTests(file) || file.status === 'added' || goneFiles.has(subjectOf(file.path))) return [];
    const fewerTests = outnumber(file.removed, file.added, isTest);
    return file.hunks.flatMap((hunk): FileFinding[] => {
      const line = (moreSkips && skippedIn(hunk)) || lostIn(hunk, file, fewerTests);
      return line ? [{ rule: 'test-weakened', line: line.number, name: TEST.exec(line.code)?.[1] }] : [];
    });
  };
}
