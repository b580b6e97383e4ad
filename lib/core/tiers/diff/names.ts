import { memoize } from '../../memoize';
import type { DiffRule } from './finding';

const anyOf = (...patterns: RegExp[]) =>
  new RegExp(`\\b(?:${patterns.map(({ source }) => source).join('|')})\\b`);

/** Programmers name a protection after what it does, in every language. Matched against a name's words. */
const PROTECTIONS: [DiffRule, RegExp][] = [
  [
    'csrf-removed',
    anyOf(
      /[cx]srf\w*|anti ?forgery|forgery|authenticity|require post|origin check|(?:same|trusted|allowed|check|verify|validate) origins?/,
    ),
  ],
  [
    'cookie-flag-removed',
    anyOf(
      /http ?only|same ?site|^secure$|cookie secure|secure cookies?$|hsts|csp|nosniff|noopener|noreferrer|helmet/,
      /x frame options|frame ancestors|content security|strict transport|content type options|referrer policy/,
    ),
  ],
  [
    'certificate-check-removed',
    anyOf(
      /(?:verify|check|validate|require|reject|force) (?:\w+ )?(?:peer|host ?name|host key|ssl|tls|https|cert\w*)|(?:ssl|tls|cert\w*|hostname) (?:verif\w+|required|pinn\w+|redirect)/,
    ),
  ],
  [
    'crypto-weakened',
    anyOf(
      /(?:constant|fixed) time|timing safe|(?:secure|safe) (?:compare|equals?|random)|compare digest|hash equals|hmac|bcrypt|scrypt|argon2\w*|pbkdf2/,
      /(?:verify|check|validate|valid) (?:\w+ )?(?:signature|sig|token|password|jwt|otp|totp|hash|nonce|webhook|secret)|(?:hash|encrypt) password|password (?:hash|verify)|^encrypt(?:ed)?|storage encrypted|urandom|random bytes/,
    ),
  ],
  [
    'escaping-removed',
    anyOf(
      /^(?!key|on|handle)(?:\w+ )*(?:escape(?:js)?|esc)(?! (?:key|pressed|sequence))|(?<!(?:thread|address|memory) )saniti[sz](?:e[dr]?|ation)(?! thread)|redact|(?:mask|filter|hide) (?:secrets?|passwords?|sensitive)|sensitive (?:post|variables)|purify|bleach|htmlspecialchars|htmlentities|strip tags|format html|xss/,
      /(?:html|js|java ?script|attribute) (?:string )?encoder?|encode (?:html|for \w+)|(?:shell|regexp?) ?(?:quote|escape)|encode uri(?: component)?|shellwords|shlex|quote (?:meta|ident\w*|table|column)|create text node|^basename$|(?:safe|secure) (?:join|load|url|path|filename|redirect|html)|clean html|allowed host\w*|is (?:local url|safe)|local redirect/,
    ),
  ],
  [
    'limit-loosened',
    anyOf(
      /rate ?limit\w*|throttl\w+|limiter|lock ?out|brute ?force|captcha|recaptcha|rack attack|max (?:\w+ )?attempts|max bytes reader|limit reader|(?:body|request size) limit|max (?:body|upload|content|request) (?:size|length|bytes|body)/,
    ),
  ],
  [
    'access-check-removed',
    anyOf(
      /permissions?|perms?|(?:un)?authori[sz](?:e[dsr]?|ation)|authz|^forbid$|forbidden|access denied|(?<!method |cursor )not (?:allowed|permitted)|acl|rbac|sudo|privileges?|enforcer|^enforce(?: err)?$|authenticated?|policy scope|ssrf|^cannot$|^(?:require|ensure|authenticate) (?:\w+ )?user/,
      /(?:is|requires?|required|ensure|check|verify|validate|assert|must|has|have|only|needs?|req|can) (?:(?!property|inside)\w+ ){0,2}(?:admin\w*|owner|ownership|staff|superuser|roles?|access|auth\w*|login|logged in|sign(?:ed)? in|mfa|2fa|two factor|otp|scopes?|permitted|granted|banned)/,
      /(?:redirect to|render) (?:sign ?in|login|forbidden)|(?:verify|validate|ensure|require) (?:\w+ )?(?:session|api key)|(?:login|auth\w*|admin|staff|superuser|roles?|mfa|session|jwt|access) (?:member )?(?:required|only|guard|middleware|allowed|check)|(?:user|is) allowed|allowed to$|(?:signed|logged) in|owned by|(?:visible|accessible) (?:to|by)|(?:user|actor|viewer) can|^can (?:edit|view|read|write|delete|manage|modify|change|update|create|publish)/,
    ),
  ],
];

/** What protections are about. Such a name alone protects nothing. */
const SENSITIVE = anyOf(
  /passwords?|passwd|secrets?|credentials?|(?:api|private|signing|access) keys?|(?:access|refresh|auth|api|reset|bearer|session|id) tokens?|jwt|oauth2?|oidc|saml|sso|ldap|otp|totp|mfa|2fa|two factor|webauthn/,
  /auth|authentication|login|logout|sign (?:in|out)|sessions?|cookies?|nonce|salt|decrypt\w*|cipher|certificates?|tls|x509|roles?|admin|trusted|(?:allow|white|deny|black|block) ?list\w*|unsafe|insecure|security|redact\w*|revoke\w*|expired/,
);

/** Who is asking, or whose records these are. */
const CALLER =
  /^(?:get )?(?:current (?:user|org|account|tenant|member)|(?:user|owner|tenant|org|organi[sz]ation|account|team|workspace|store|company|customer|author|creator) id|user|owner|tenant|org)(?: id)?$/;

/** What code does that vets or confines something, for safety or for any other reason. */
const VETS = anyOf(
  /check(?:s|er)?|verif\w+|(?:in)?valid\w*|ensure|require[sd]?|^req(?= )|assert|(?:dis)?allow(?:ed)?|permit\w*|can|visible/,
  /(?:un)?safe\w*|secure\w*|clean(?:ed|er)?|strip|encode\w*|quote|mask\w*|trust\w*|protect\w*|guard\w*|enforce\w*/,
  /restrict\w*|forbid\w*|prevent\w*|reject\w*|deny|revoke\w*|limit\w*|max|string length|(?:white|black|block) ?list\w*/,
);

/** What comes from outside, and may lead anywhere. */
const INPUT = anyOf(
  /urls?|uri|paths?|redirect\w*|origins?|host\w*|file ?name|ext(?:ension)?s?|schemes?|protocol|href|upload\w*|referr?er|ip|mime\w*|content type|params|headers?|symlink/,
);

/** Who someone is, and what state their account or record is in. */
const STANDING = anyOf(
  /users?|uid|owner\w*|members?|accounts?|org|organi[sz]ation|tenant|creator|staff|anonymous|guest|tokens?/,
  /private|public|published|visibility|banned|blocked|disabled|locked|suspended|verified|confirmed|expir\w+|is active/,
);

export interface NameSense {
  /** The finding for when it goes. */
  protects?: DiffRule;
  sensitive?: boolean;
  caller?: boolean;
  vets?: boolean;
  input?: boolean;
  standing?: boolean;
}

const PLAIN: NameSense = {};

/** "checkCSRFParam" and "check_csrf_param" are both "check csrf param". */
export function wordsOf(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

const senseOfName = memoize((token): NameSense => {
  if (token.length > 60 || /^(?:new)?mock/i.test(token) || /[ /]/.test(token) || token === '"Escape')
    return PLAIN;
  const words = wordsOf(token);
  const protects = PROTECTIONS.find(([, pattern]) => pattern.test(words))?.[0];
  return {
    protects,
    sensitive: Boolean(protects) || SENSITIVE.test(words),
    caller: CALLER.test(words),
    vets: VETS.test(words),
    input: INPUT.test(words),
    standing: STANDING.test(words),
  };
});

/** What a name, or a string that is used as one, says of itself. Most tokens are signs, and say nothing. */
export function senseOf(token: string): NameSense {
  return token.length < 3 ? PLAIN : senseOfName(token);
}
