const MASK = '[masked]';

/** Keys that announce themselves. Each starts at a word's edge and cannot backtrack far, so matching is linear. */
const KNOWN_SHAPES = [
  /(?:gh[pousr]|github_pat|npm|hf|dop_v1|shp(?:at|ss|ca)|lin_api|whsec|sbp)_\w{20,}/,
  /[sr]k_(?:live|test)_\w{8,}/,
  /(?:sk|glpat|pypi|xapp|xox[abeprs])-(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /(?:AIza|ya29\.|hvs\.|GOCSPX-)[\w-]{20,}/,
  /SG\.[\w-]{16,}\.[\w-]{16,}/,
  /eyJ[\w-]{8,}\.[\w-]{2,}\.[\w-]*/,
  /pl[abgis]_[\w-]{20,}/,
];

const KNOWN_KEY = new RegExp(`(?<![\\w-])(?:${KNOWN_SHAPES.map((shape) => shape.source).join('|')})`, 'g');

/** A key that was cut off before its last line is masked to the end of the text. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,50}-----|$)/g;

/** In each of these, the first group stays and the rest of the match is the secret. */
const AFTER_A_LABEL = [
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,300}(?=@)/g,
  /(:\/\/)[\w-]{20,300}(?=@)/g,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{16,}/g,
  /(\bauthorization["']?: {0,3}["']?(?:bearer|basic|token) {1,3})[\w.~+/=-]{8,}/gi,
  /(\bbearer {1,3})(?=[\w.~+/-]{0,60}\d)[\w.~+/=-]{12,}/gi,
  /([?&](?:key|sig|signature|x-amz-signature)=)[\w%.~+/=-]{12,}/gi,
  /(\bcurl [^\n]{0,200}?(?:-u|--user) [^\s:]{1,100}:)[^\s"']+/g,
];

const SECRET_NAME =
  '(?:password|passwd|passphrase|pwd|secret|token|(?:api|access|account|private|secret|signing)[ _-]?key)';
const NAME_AND_SEPARATOR = new RegExp(`${SECRET_NAME}["']?( {0,3}(?:=>|:=|[=:]) {0,3}| is | to | )`, 'gi');
const VALUE = /^(?:(["'`])([^\n]+?)\1|[^\s"'`&,;]+)/;
const LONGEST_VALUE = 2000;

const PLACEHOLDER =
  /^(?:\[masked\]|[$<{%*=>]|process\.env|os\.environ|(?:null|none|nil|true|false|undefined)\b)/i;

/** "password=hunter" is a secret, "password: too short" is a sentence, and "the token is 9fA3k2x81" is both. */
function isSecretValue(separator: string, value: string, quoted: boolean): boolean {
  if (!value || PLACEHOLDER.test(value)) return false;
  if (separator === '=' || (quoted && /[=:]/.test(separator))) return true;
  const mixed =
    /\d/.test(value) &&
    /[a-z]/i.test(value) &&
    !/^(?:sha|argon|pbkdf|base|utf|oauth|https?:)|\.[a-z]{1,4}$|=./i.test(value);
  if (separator === ' ') return mixed && value.length >= 12;
  return value.length >= 6 && (mixed || (/[=:]/.test(separator) && /^\d+$|[!@#$%^*]\w|^\w{20}/.test(value)));
}

function maskNamedValues(text: string): string {
  let [masked, copied] = ['', 0];
  for (const { 0: label, 1: separator = '', index } of text.matchAll(NAME_AND_SEPARATOR)) {
    const after = index + label.length;
    const [written = '', quote = '', inQuotes] = VALUE.exec(text.slice(after, after + LONGEST_VALUE)) ?? [];
    const value = inQuotes ?? written.replace(/[.)]$/, '');
    if (index < copied || !isSecretValue(separator, value, Boolean(quote))) continue;
    masked += text.slice(copied, after + quote.length) + MASK;
    copied = after + quote.length + value.length;
  }
  return masked + text.slice(copied);
}

/** Replaces keys, tokens and passwords. Mask a text before classifying it, so that positions fit what is stored. */
export function maskSecrets(text: string): string {
  const withoutKeys = text.replace(PRIVATE_KEY, MASK).replace(KNOWN_KEY, MASK);
  const withoutLabelled = AFTER_A_LABEL.reduce(
    (masked, pattern) => masked.replace(pattern, `$1${MASK}`),
    withoutKeys,
  );
  return maskNamedValues(withoutLabelled);
}

const ASSIGNED_SECRET = new RegExp(
  `${SECRET_NAME}["']? {0,3}(?:=>|:=|[=:]) {0,3}["']?([\\w+/=!@#%^&*-]{12,200})(?:["']|$)`,
  'i',
);
const PASSWORD_IN_URL = /:\/\/[^\s:/@]{1,200}:([\w!%^&*-]{8,200})@(?!localhost|127\.)/;
const MADE_UP = /example|sample|dummy|fake|test|change_?me|placeholder|your|x{5}|0{6}|123456|abcdef/i;

/**
 * Whether a line of a file holds a real secret. Stricter than masking, where a false alarm costs nothing.
 * In a `sample`, such as a test or a manual, only a provider's key counts.
 */
export function holdsSecret(line: string, sample: boolean): boolean {
  if (line.length < 20) return false;
  if (line.match(KNOWN_KEY)?.some((key) => !MADE_UP.test(key) && !key.startsWith('eyJ') && /\d/.test(key)))
    return true;
  if (sample) return false;
  if (/-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?:$|\\n\w)/.test(line)) return true;
  const value = (ASSIGNED_SECRET.exec(line) ?? PASSWORD_IN_URL.exec(line))?.[1] ?? '';
  return /\d.*[a-z].*\d|[a-z].*\d.*[!@#%^&*]/i.test(value) && !MADE_UP.test(value);
}
