import type { Call, InputOf } from '@/lib/contracts/contract';
import type { TaskView } from '@/lib/contracts/tasks/fields';
import type { classifyText } from '@/lib/contracts/tasks/tasks';
import type { Limits } from '@/lib/core/limits';
import type { Draft } from '@/lib/core/tasks/preview';
import type { HelperId } from '@/lib/core/tiers/brief/helpers';
import type { BriefedTask } from '@/lib/core/tiers/brief/text';
import type { ChangedFile } from '@/lib/core/tiers/diff';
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

interface VerifyRequest {
  taskId?: string;
  gatesOnly: boolean;
  submit: boolean;
  amend?: string;
}

/** The repository that the agent works in. */
export interface Checkout {
  place: () => { repository?: string; branch?: string; conversation?: string };
  helpersDown: () => HelperId[];
  activeTaskId: () => Promise<string | undefined>;
  /** Makes a task the active one, and gives the paths of its packet and evidence if it has them. */
  begin: (task: TaskView, draft: boolean) => Promise<string[]>;
  /** The same with no server, by the repository's own rules. */
  beginOffline: (request: Draft, draft: boolean) => Promise<{ task: BriefedTask; files: string[] }>;
  /** Null unless the task is the active one. */
  diffOf: (taskId: string) => Promise<ChangedFile[] | null>;
  end: (taskId: string) => void;
  verify: (request: VerifyRequest) => Promise<(Report & { nextSteps: string[]; url: string | null })[]>;
}
