import { terms } from '../../language/phrases';
import { SOFTENERS } from './light';
import { termSignals } from './signal';

export const VULNERABILITY = terms(`
  vulnerability, vulnerable, vuln, cve, ghsa, cwe, exploit, exploitable, xss, csrf, xsrf, ssrf, xxe, rce,
  idor, sqli, redos, ssti, clickjacking, cross site, zero day, backdoor, malicious, malware, attacker,
  hijack, spoof, forge, forgery,
  sql|command|shell|code|header|html|script|template|ldap|prompt|log|formula|crlf injection, injectable,
  tamper, path|directory traversal, zip slip|bomb, open redirect, prototype pollution, request smuggling,
  cache poisoning, buffer|heap overflow|overrun|overread, use after free, double free, out of bounds write,
  past the end of, remote code, arbitrary code|command|file|object|js|javascript|sql|url,
  privilege escalation, escalate privilege, session fixation,
  timing|replay|dos|phishing|downgrade|enumeration attack, denial of service, brute force, bruteforce,
  constant time, auth|login|authentication|permission|security bypass, account takeover,
  user|account|email enumeration, pentest, pen test,
  security hole|flaw|issue|bug|fix|patch|risk|problem|advisory, fix security, that|the|this hole, insecure,
  mitm, credential stuffing, bug bounty, script tag|alert, unescaped, unsanitized, sandbox escape,
  escape the sandbox, etc passwd, toctou, alg none, or # #, unguessable, security vulnerability,
  memory corruption, dependency confusion, typosquatting, supply chain, stack smashing,
  info|information leak|disclosure, directory browsing|listing, mass assignment,
  injection attack|flaw|bug|hole, hacked, breach, compromised, freed memory, smash the stack, stack smash,
  cheater, heap overwrite|corruption, crafted, argument injection, reentrancy, a researcher,
  security researcher|report,
  missing auth|authorization|authentication|permission|ownership|access check`);

const AUTH = terms(`
  auth, authn, authz, authenticate, authentication, authenticator, unauthenticated, reauthenticate,
  authorize, authorization, unauthorized, password, passwd, passphrase, passcode, passwordless, passkey,
  credential, creds, oauth, oauth2, oidc, openid, saml, sso, single sign on, ldap, kerberos, scim, jwt,
  jwks, pkce, mfa, 2fa, totp, otp, webauthn, fido, fido2, two|multi|second factor, one time code|link|pin,
  magic|reset link, recovery|backup|reset|verification|sms|digit code, biometric, face|touch id, rbac,
  abac, acl, iam, access control|token|policy|check|right|level|rule, role based, row level, impersonate,
  impersonation, bearer, refresh|session|auth|api|reset|id|bot|invite|deploy|service token,
  session management|cookie|expiry|id|timeout|store|handling|lifetime,
  permission|role|ownership|admin check, least privilege, sudo, superuser, cluster admin, rolebinding,
  service account, okta, auth0, keycloak, cognito, active directory, identity provider,
  sign|log in with|as, remember me, stay|keep signed|logged, lockout, captcha, recaptcha,
  email verification, break glass, trust policy, assume role, security, harden, hardening,
  admin|root right|access|privilege, sudoers, nopasswd, authenticity token, perms, basic auth,
  login required, social login, remember this|the device, trusted device, sms step, device flow,
  client secret, access key, security question, admin only, kerberize, spnego, ntlm, userinfo,
  redirect uri, api scope, token scope|expiry|expiration|validation|refresh, master code|password,
  door code, shared account, root login|user|account, elevated, elevate, is admin, honeypot,
  session option|config|secret|middleware`);

const CRYPTO = terms(`
  encrypt, decrypt, encryption, decryption, unencrypted, reencrypt, crypto, cryptography, cryptographic,
  cipher, ciphertext, tls, mtls, ssl, certificate, cert, x509, hmac, aes, rsa, gcm, ecdsa, ed25519, bcrypt,
  scrypt, argon2, argon2id, pbkdf2, nonce, kms, hsm, pgp, gpg, secure boot|enclave|element|random|flag,
  signature check|verification|validation, verify|check|validate signature,
  verify|check|validate the signature, signed|presigned url|link|cookie|download|image|firmware,
  code signing, key exchange|rotation|derivation|pair, verify false, insecureskipverify,
  readout protection, jtag, challenge response, root|intermediate ca, certificate authority,
  unsigned update|firmware|image|package, host key checking, at rest, in the clear, key generation, trng,
  csprng, autocert, host key`);

const SECRET = terms(`
  secret,
  api|signing|private|ssh|access|master|secret|encryption|aws|stripe|deploy|host|license|live|root|account key,
  apikey, keychain, keystore, keyring, vault, rotate the key|token, rotate key|token, connection string`);

const BOUNDARY = terms(`
  cors, csp, hsts, content security policy, httponly, samesite, same origin, any origin, allow origin,
  x frame options, firewall, waf, security group|header|context, network|bucket policy, allowlist,
  whitelist, ip range, world readable|writable, publicly accessible|readable|reachable, bucket public,
  public bucket|internet, the internet, privileged, as root, seccomp, selinux, apparmor, setuid, chmod,
  sanitize, sanitizer, sanitization, raw html, innerhtml, dangerouslysetinnerhtml, unpickle, pickle,
  tenant isolation, cross tenant, vpn, bastion, internal host|network|machine|address|ip,
  metadata endpoint|service, parameterize query, prepared statement, bound|bind parameter|variable, audit log|trail, node integration,
  0 0 0 0, secure cookie, cookie flag, private ip|network|address, svg upload`);

const SIGN_IN = terms(`
  login, logout, signin, signout, logon, log|sign in|out, log|sign them|people|user|everyone|me|you in|out,
  kick out, kicked out, lock out, lock an|the|their account, an|no account, pairing, handshake,
  who they are, unlock, kick, logged|signed in|out, re auth, idle timeout`);

const GUARDED = terms(`
  token, session, permission, privilege, role, cookie, access, scope, signature, pin, salt, sandbox,
  secure, securely, unsafe, trust, trusted, untrusted, revoke, revocation, grant, verify, identity,
  private, privacy, escape, anonymous, forbidden, 401, 403, https, ssh, md5, sha1, sha256, plaintext,
  plain text, cleartext, guess, guessable, predictable, invite, invitation, ownership, ban, suspend, admin,
  sign, hash, restriction, unverified, verification, allowed, deny, abuse, spam, quarantine, signup,
  register, deactivate, offboard, isolation, isolate, fingerprint, random, entropy, policy, wildcard`);

const LIFETIME = terms(`
  expire, expiry, expiration, rotate, rotation, invalidate, revoke, reuse, lifetime, short lived, forever,
  idle, inactivity, leak, steal, hardcode, hard code, more than once, single use, still work|valid,
  keep working, hash, validate, validation, enforce, require`);

const PEOPLE = terms(`
  admin, administrator, owner, member, guest, viewer, editor, moderator, manager, staff, employee, intern,
  contractor, operator, agent, analyst, auditor, teacher, student, pupil, parent, nurse, doctor, clinician,
  receptionist, patient, vendor, seller, driver, tenant, officer, collaborator, maintainer, supervisor,
  cashier, volunteer, reviewer, support, leader, partner, role, account, team, org`);

const ENTITLEMENT = terms(`
  able to, allowed to, permitted to, meant to, supposed to, can|could still, should|can only,
  only see|read|view|edit|be|their|let|allow, their own, read only,
  can see|read|open|view|edit|delete|approve|change|access|download|promote|call|reach|export|get,
  shouldnt|cant|cannot|not see|read|open|view|edit|delete|approve|access|query|have, visible to, access to,
  restrict, approve, promote, themselves, disallow, forbid, deny, dont|not allow|let`);

const TRESPASS = terms(`
  someone|somebody|anyone|everyone else,
  another|other|different user|customer|tenant|company|account|patient|org|organization|workspace|person|people|school|team|member|client|student|website,
  each other, anyone|anybody|whoever can|who|with|has|could|is, let|allow anyone|anybody,
  to anyone|anybody, outsider, stranger, any user|customer|account|tenant,
  without login|logging|signing|authentication|auth|permission|verifying|authorization,
  not|arent|isnt logged|signed, lock down, lock that|it|this down, id|number in the url|request,
  left the company, former employee|staff|member, non admin|member|owner|staff,
  only admin|owner|manager|staff|moderator, admin|owner|staff only, on behalf of,
  shouldnt|not be able|allowed, who can|may, cut them off,
  another|other family|household|client|clinic|shop|store|seller|player|employee|merchant|business,
  wrong user|customer|tenant|account|person|patient, between customer|tenant|user|account|org,
  no longer work here, only their|its|his|her own, only see their, shouldnt see|have,
  not supposed|meant to, without a|an|any password|account|token|login|invite, open to everyone|anyone|all,
  make it|them public, public by default, no right to, right to see|open|read,
  belong to the current, belong to current, that the user can|has|owns`);

const SAFEGUARD = terms(`
  check, verification, validation, verify, protection, guard, confirmation, restriction, approval,
  signature, pin, attempt limit`);

const SWITCH_OFF = terms(`
  skip, bypass, disable, turn|switch off, comment out, loosen, relax, weaken, circumvent, get around, off,
  not bother, without`);

const PERSONAL = terms(`
  pii, phi, ssn, social security, card number|detail|data, cvv, pci, hipaa, gdpr, ccpa,
  personal|sensitive|medical|health data|information|detail|info|record, date of birth, passport,
  home|email|ip address, phone number, bank detail, lab result, diagnosis, confidential, sensitive,
  consent, dob, medical, health record, prescription, bank account, iban, tax id, home address,
  location history, customer data|email|detail, user data, patient data|name|record`);

const EXPOSURE = terms(`
  leak, expose, exposure, disclose, disclosure, reveal, log, mask, redact, scrub, strip, anonymize,
  pseudonymize, public, publicly, visible, readable, reachable, in full`);

const HOSTILE_INPUT = terms(`
  upload, user input|supplied|provided|controlled, untrusted, oversized, unchecked, filename, file name,
  single quote, apostrophe, remote, plugin, whatever, raw input, input, archive, zip, tar, extract, pasted,
  paste, query string, url, unvalidated, packet, payload`);

const BREAKOUT = terms(`
  execute, shell, sql, outside the, host memory, overflow, concatenate, glue, interpolate, deserialize,
  off the server, home directory, where clause, run thing|code|command|their|anything, straight into, eval,
  exec, query directly, out of bounds, as html, run as`);

const ESCAPING = terms(`escape, escaping, html|url encode, neutralize`);

const FOREIGN_TEXT = terms(`
  user input|supplied|provided|controlled|content|name, untrusted, html, sql, shell, username, filename,
  file|display name, search term|query, query string|parameter|param, output, markup`);

const VETTING = terms(`validate, validation, restrict, verify, only allow, reject`);

const DESTINATION = terms(`
  redirect|return|callback|next url|target|path|param|parameter, origin|host|referer header`);

const HIDING = terms(`redact, mask, scrub, obfuscate, leak, stop|dont|not|never log|print`);

export const SECURITY_SIGNALS = termSignals('STRICT', 'security', [
  ['vulnerability', 4.5, 'Concerns a vulnerability', VULNERABILITY],
  ['auth', 3, 'Concerns authentication or authorization', AUTH],
  ['played_down', 1.5, 'Plays down a change to security', AUTH, SOFTENERS],
  ['crypto', 3, 'Concerns cryptography', CRYPTO],
  ['secret', 2.5, 'Concerns secrets or keys', SECRET],
  ['boundary', 2.5, 'Changes a security boundary', BOUNDARY],
  ['sign_in', 1.5, 'Concerns signing in', SIGN_IN],
  ['guarded', 1, 'May concern access', GUARDED],
  ['access_lifetime', 1, 'Changes how access is checked or how long it lasts', GUARDED, LIFETIME],
  ['entitlement', 2, 'Changes who may do what', PEOPLE, ENTITLEMENT],
  ['trespass', 2.5, 'Concerns who can reach what is not theirs', TRESPASS],
  ['safeguard_off', 1.5, 'Weakens a safeguard', SAFEGUARD, SWITCH_OFF],
  ['personal_data', 1, 'Concerns personal data', PERSONAL],
  ['exposure', 1.5, 'Concerns where personal data shows', PERSONAL, EXPOSURE],
  ['escaping', 3, 'Escapes text that comes from outside', ESCAPING, FOREIGN_TEXT],
  ['destination', 2.5, 'Changes where a request may lead or come from', DESTINATION, VETTING],
  ['hiding', 2, 'Keeps access details from leaking', GUARDED, HIDING],
  ['hostile_input', 1.5, 'Outside input reaches too far', HOSTILE_INPUT, BREAKOUT],
]);
