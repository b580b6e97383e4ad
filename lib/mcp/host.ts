import type { Call, InputOf } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import type { classifyText } from '@/lib/contracts/tasks/tasks';
import type { Limits } from '@/lib/core/limits';
import type { Draft } from '@/lib/core/tasks/preview';
import type { BriefedTask } from '@/lib/core/tiers/brief/text';
import type { Verdict } from '@/lib/core/tiers/verdict';
import type { CallOutcome } from '@/lib/core/breaker';
import type { Report } from '@/lib/core/verification/report';

/** Where the tools run: in the agent's checkout, or on the server. */
export interface Host {
  /** Acts as the member's agent whatever the token, so nothing said through MCP counts as a person's word. */
  call: Call;
  linkTo: (path: string) => Promise<string>;
  limits: Limits;
  classify: (input: InputOf<typeof classifyText>) => Promise<Verdict & { notice?: string }>;
  forms: FormBreaker;
  /** Absent on the server, which runs nothing. */
  checkout?: Checkout;
}

export interface FormBreaker {
  isOpen: () => boolean;
  note: (outcome: CallOutcome) => Promise<void>;
  /** When each story's form went out, until the client comes back with it. */
  unreturned: Map<string, number>;
}

/** How a long call tells its client that it lives, and hears that it is no longer wanted. */
export interface LongCall {
  onProgress: (message: string) => void;
  signal: AbortSignal;
}

interface VerifyRequest extends LongCall {
  taskId?: string;
  cwd?: string;
  gatesOnly: boolean;
  submit: boolean;
  amend?: string;
}

type CheckedWork = Report & { nextSteps: string[]; url: string | null };

/** The repository that the agent works in. */
export interface Checkout {
  place: () => { repository?: string; branch?: string; conversation?: string };
  /** The brief as text, with the helper servers that the repository has. */
  briefOf: (task: BriefedTask) => string;
  activeTaskId: () => Promise<string | undefined>;
  /** Makes a task the active one, and gives the paths of its packet and evidence if it has them. */
  begin: (task: TaskView, draft: boolean, separate: boolean) => Promise<string[]>;
  /** The same with no server, by the repository's own rules. */
  beginOffline: (
    request: Draft,
    draft: boolean,
    separate: boolean,
  ) => Promise<{ task: BriefedTask; files: string[] }>;
  /** Tells the server what the task's work is now, if it is here. */
  reportWork: (task: TaskView) => Promise<TaskView>;
  /** Runs the checks that the task still lacks, and finishes it. */
  finish: (task: TaskView, note: string | undefined, long: LongCall) => Promise<TaskView>;
  end: (taskId: string) => void;
  verify: (request: VerifyRequest) => Promise<CheckedWork[]>;
}
