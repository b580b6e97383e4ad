import { findProhibitions } from '../tiers/reading/prohibitions';
import { isFollowUp } from './follow-up';

/** What an editor or the agent's client adds to a prompt. Its tags have a dash or an underscore, as HTML's own never do. */
const CLIENT_BLOCK = /<((?:ide|system|task|command|local-command|bash|user)[_-][\w-]+)>[^]*?(?:<\/\1>|$)/g;

/** `/sc:task` starts its task itself, and what another command asks for is not in the prompt. */
const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;

/** Words about the work, which change no file. */
const WRITE_UP =
  /^(?:(?:ok|now|please|also|can|could|you) )*(?:write|draft|update|create|open|generate|give me) (?:(?:up|an?|the|good|short|draft) )*(?:(?:PR|MR|pull request|merge request)(?: (?:description|title|body|text|summary))?|commit message|summary)(?: (?:for|of|about) (?:this|that|it|these|the|our|what)\b.*)?$/i;

const UNRELATED =
  /\b(?:unrelated(?:ly)?|separately|on (?:another|a (?:different|separate)) note|(?:a |one )?(?:separate|different|new|another) (?:task|topic|thing|matter|issue)|something (?:else|different))\s*(?:[,:.;—–-]|but\b|to (?:th|wh|any))/i;

/** All that may stand before such words in their sentence. Further on they describe the work: "move it to a new task". */
const LEAD_IN =
  /^(?:\W*(?:ok(?:ay)?|now|also|and|next|btw|oh|thanks|great|this|that|it|here|s|is|one|totally|completely|an?)\b)*\W*$/i;

/** What the person wrote, if it asks for work, and whether it sets that apart from the work so far. */
export function requestIn(prompt: string): { text: string; separate: boolean } | null {
  const text = prompt.replace(CLIENT_BLOCK, '').trim();
  const clauses = text.split(/[.,;!?](?:\s+|$)|\n\s*| (?:and|but|then) /);
  const prohibitions = new Set(findProhibitions(clauses, (clause) => clause));
  const asks = (clause: string) => !isFollowUp(clause) && !prohibitions.has(clause) && !WRITE_UP.test(clause);
  // "The tests, fix them" asks for work, though neither half does.
  const isRequest = clauses.some(asks) || (clauses.every(isFollowUp) && !isFollowUp(text));
  if (SLASH_COMMAND.test(text) || !isRequest) return null;

  const start = UNRELATED.exec(text)?.index;
  const before =
    text
      .slice(0, start)
      .split(/[.!?]\s/)
      .at(-1) ?? '';
  return { text, separate: start !== undefined && LEAD_IN.test(before) };
}
