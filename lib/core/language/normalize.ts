import { tokenize } from './tokens';

/** An answer's point is made early; the rest of a long one is not compared. */
export const LONGEST_ANSWER = 4000;

/** Where "5mb", "3-5" and "10/day" come apart. Decimals and names such as "p95" stay whole. */
const COMPOUND_JOINT = /[-/+&]|(?<!\d)[.']|[.'](?!\d)|(?=\p{L})(?<=\b\d{1,20})/gu;
const SIGN = /^[$€£¥₹¢%+<>/,;.!?:-]/;

const MONTHS = 'january|february|march|april|may|june|july|august|september|october|november|december';

/** Spellings brought to one form before the text is split. */
const REWRITES: [RegExp, string][] = [
  [/\b(?:can'?t|cannot)\b/g, 'can not'],
  [/\bwon'?t\b/g, 'will not'],
  [/\b(do|does|did|is|are|was|should|must|would|could|need|has|have)n'?t\b/g, '$1 not'],
  [/(?<=\p{L})'(?:s|re|ll|d|ve|m)\b/gu, ''],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/👍|✅|^\+1$/gu, ' yes '],
  [/👎|❌/gu, ' no '],
  [/\bfourty\b/g, 'forty'],
  [/\bper cent\b/g, 'percent'],
  [/\b(?:instead of|rather than|as opposed to)\b/g, ', not'],
  [
    /\b(?:so that|in order to|due to|given that|as per|(?:so|as) (?:we|it|people|users))\b|, as\b(?! (?:soon|long|well|an?)\b)/g,
    ' because',
  ],
  [/\bnot (?:be|have|need|set|want) (?:an?|any) (?=limit|cap|maximum)/g, 'no '],
  [/\b(\d\d)th percentile\b/g, 'p$1'],
  [/\bthird[ -]part(?:y|ies)\b/g, 'thirdparty'],
  [/\b(\d+)(?:st|nd|rd|th) (?=attempt|tr[yi]|fail|time|wrong)/g, '$1 '],
  [/\b(?:business|working|work) days?\b/g, 'workday'],
  [/\b(?:calendar|full|whole) (?=day|week|month|year)/g, ''],
  [/\bus ?(?=\$|dollar)/g, ''],
  [/(?<=\d) (?=\d{3}\b)/g, ''],
  [/(?<![\w.])\.(?=\d)/g, '0.'],
  [/(\d)([dhm])(?=\d)/g, '$1$2 '],
  [/\b(?:nobody|no one|none) (?:but|except|other than)\b/g, 'only'],
  [/\b(min|max|approx)\./g, '$1'],
  [/\b2fa\b|\b(?:two|2|multi)[ -]factor\b/g, 'mfa'],
  // Dates, clock times, status codes and versions are names: nothing lies between 403 and 404.
  [
    new RegExp(
      `\\b(\\d{1,2})(?:st|nd|rd|th)? (?:of )?(${MONTHS})\\b|\\b(${MONTHS}) (\\d{1,2})(?:st|nd|rd|th)?\\b`,
      'g',
    ),
    ' date_$2$3_$1$4 ',
  ],
  [/\bmidnight\b/g, clock(0)],
  [/\b(?:noon|midday)\b/g, clock(12)],
  [
    /\b(?:http|status|error|code|returns?) (?:an? )?([2-5]\d\d)\b(?! ?(?:ms|[kmg]b|rows|items|results))|\b(40[1349]|41[03]|42[29]|50[23])\b/g,
    ' code_$1$2 ',
  ],
  [
    /\b(version|tls|aes|sha|iso|utf|wcag|oauth|option|postgres|python|node|java)[ -]?(\d+)(?:\.(\d+))?/g,
    '$1 code_$2_$3',
  ],
];

/** The words and signs of a short text, with one spelling for each contraction, amount, date and time. */
export function normalizedWords(text: string): string[] {
  const plain = text
    .slice(0, LONGEST_ANSWER)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’`]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/\n/g, ' ; ')
    .replace(/\s+/g, ' ')
    .trim();
  const rewritten = REWRITES.reduce(
    (done, [pattern, to]) => done.replace(pattern, to),
    withClockTimes(plain),
  );
  return tokenize(rewritten.replace(/(?<=\S)-(?=\p{L})/gu, ' ').replace(COMPOUND_JOINT, ' $& '))
    .filter(({ isWord, text }) => isWord || SIGN.test(text))
    .map(({ text }) => text);
}

function withClockTimes(text: string): string {
  return text
    .replace(/\b(\d{1,2})(?::(\d\d))? ?([ap])\.?m\b/g, (_, hour: string, minute: string, half: string) =>
      clock((Number(hour) % 12) + (half === 'p' ? 12 : 0), minute),
    )
    .replace(/\b(\d{1,2}):(\d\d)\b/g, (_, hour: string, minute: string) => clock(Number(hour), minute));
}

function clock(hour: number, minute = '00'): string {
  return ` clock_${hour}_${minute} `;
}
