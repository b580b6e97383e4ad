import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type InputRequiredResult,
} from '@modelcontextprotocol/server';
import { reportUse } from '@/lib/contracts/system/reports';
import { CALLS } from '@/lib/core/breaker';
import { DAY } from '@/lib/core/time';
import type { Form } from './form';
import type { Host } from './host';
import type { Exchange } from './tool';

export type FormResult =
  | { kind: 'answered'; content?: Record<string, unknown> }
  | { kind: 'declined' | 'unanswered' }
  | { kind: 'text_mode'; why: string }
  /** The 2026 protocol: the call ends here, and the client calls again with the filled-in form. */
  | { kind: 'sent'; request: InputRequiredResult };

interface Showing extends Exchange {
  host: Host;
  storyId: string;
  onLateAnswer: (content?: Record<string, unknown>) => Promise<unknown>;
}

const FORM_KEPT_MS = DAY;
const FORM_KEY = 'questions';
const UNSUPPORTED: FormResult = { kind: 'text_mode', why: 'This client shows no forms.' };
const FAILING: FormResult = { kind: 'text_mode', why: 'Forms keep failing in this client.' };

/** The form that this call brings back, if it is the second half of a round trip. */
export async function returnedForm({ context, host, storyId }: Showing): Promise<FormResult | null> {
  const response = inputResponse(context.mcpReq.inputResponses, FORM_KEY);
  if (response.kind !== 'elicit') return null;
  host.forms.unreturned.delete(storyId);
  return shown(host, response);
}

export async function showForm(showing: Showing, form: Form): Promise<FormResult> {
  const envelope: Record<string, unknown> | undefined = showing.context.mcpReq.envelope;
  const declared = envelope?.[CLIENT_CAPABILITIES_META_KEY];
  if (!showsForms(declared ?? showing.server.server.getClientCapabilities())) return UNSUPPORTED;
  return declared ? sendForm(showing, form) : pushForm(showing, form);
}

/** A bare `elicitation: {}` dates from before there was another mode than forms. */
export function showsForms(capabilities: unknown): boolean {
  const { elicitation } = { ...(capabilities as { elicitation?: { form?: object; url?: object } }) };
  return Boolean(elicitation && (elicitation.form || !elicitation.url));
}

/** Such a client reports no error. That it asks afresh, with the last form unreturned, is the only sign of one. */
async function sendForm({ host, storyId }: Showing, form: Form): Promise<FormResult> {
  const { unreturned, isOpen } = host.forms;
  const sentAt = unreturned.get(storyId);
  unreturned.delete(storyId);
  if (sentAt !== undefined && Date.now() - sentAt < CALLS.form.callLimitMs) await count(host, 'failure');
  if (isOpen()) return FAILING;

  unreturned.set(storyId, Date.now());
  return {
    kind: 'sent',
    request: inputRequired({ inputRequests: { [FORM_KEY]: inputRequired.elicit(form) } }),
  };
}

/** The form outlives the call: a person who answers after it was cancelled or ran out of time is still heard. */
async function pushForm(
  { context, host, signal, onProgress, onLateAnswer }: Showing,
  form: Form,
): Promise<FormResult> {
  const { retryDelaysMs, callLimitMs } = CALLS.form;
  const over = AbortSignal.any([signal, AbortSignal.timeout(callLimitMs)]);

  async function ask(): Promise<FormResult> {
    for (const delay of [0, ...retryDelaysMs]) {
      await sleep(delay);
      if (host.forms.isOpen() || over.aborted) break;
      try {
        const request = { method: 'elicitation/create', params: form } as const;
        return await shown(host, await context.mcpReq.send(request, { timeout: FORM_KEPT_MS }));
      } catch {
        // A person who is slow to answer is no failure: the story reminds them.
        if (!over.aborted) await count(host, 'failure');
      }
    }
    return FAILING;
  }

  onProgress('Waiting for the person to fill in the form');
  const asking = ask();
  const result = await Promise.race([asking, once(over, 'abort').then(() => null)]);
  if (result) return result;
  asking.then((late) => late.kind === 'answered' && onLateAnswer(late.content)).catch(() => {});
  return { kind: 'unanswered' };
}

async function shown(
  host: Host,
  response: { action: string; content?: Record<string, unknown> },
): Promise<FormResult> {
  await count(host, 'success');
  return response.action === 'accept'
    ? { kind: 'answered', content: response.content }
    : { kind: 'declined' };
}

/** No answer is lost because counting it failed. */
async function count({ forms, call }: Host, outcome: 'success' | 'failure'): Promise<void> {
  const use = outcome === 'success' ? 'form_shown' : 'form_failed';
  await Promise.allSettled([forms.note(outcome), call(reportUse, { use })]);
}
