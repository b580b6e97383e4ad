import { Problem } from '@/lib/core/problem';

/** The parts of a Claude Code hook event that Plumbline reads. Checked by hand, since zod is slow to load. */
export interface HookEvent {
  cwd: string;
  conversation?: string;
  prompt: string;
  toolName: string;
  /** The file that the tool is about to change. */
  file?: string;
  stopHookActive: boolean;
  /** A helper agent or a command is still at work in the background. */
  backgroundWork: boolean;
}

const LONGEST_CONVERSATION_ID = 200;

const textOf = (value: unknown) => (typeof value === 'string' && value ? value : undefined);

function fieldsOf(value: unknown): Record<string, unknown> | undefined {
  return value && typeof value === 'object' && !Array.isArray(value) ? { ...value } : undefined;
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export function readEvent(bytes: Uint8Array): HookEvent {
  const event = fieldsOf(parse(bytes));
  if (!event) throw new Problem('malformed', 'Standard input does not hold an event as a JSON object.');
  const toolInput = fieldsOf(event.tool_input);
  return {
    cwd: textOf(event.cwd) ?? process.cwd(),
    conversation: textOf(event.session_id)?.slice(0, LONGEST_CONVERSATION_ID),
    prompt: textOf(event.prompt) ?? '',
    toolName: textOf(event.tool_name) ?? '',
    file: textOf(toolInput?.file_path) ?? textOf(toolInput?.notebook_path),
    stopHookActive: event.stop_hook_active === true,
    backgroundWork: (Array.isArray(event.background_tasks) ? event.background_tasks : [])
      .map(fieldsOf)
      .some((task) => task?.status === 'running' || task?.status === 'pending'),
  };
}
