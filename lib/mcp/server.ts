import { McpServer } from '@modelcontextprotocol/server';
import { version } from '@/package.json';
import type { Host } from './host';
import { askQuestions } from './tools/ask';
import { assessStory, classifyTask } from './tools/assess';
import { reportOutcome } from './tools/outcome';
import { checkGate, submitBrief, submitPlan, submitVerdict } from './tools/plans';
import { startTask } from './tools/start-task';
import { addQuestions, getStory, proposeAnswers, startStory } from './tools/stories';
import { reportChecks, runChecks } from './tools/verify';

const INSTRUCTIONS = `Plumbline gives each piece of work the process that its risk deserves.
Before you change code, call start_task and follow its brief. End with report_outcome, which runs the checks; STRICT work goes through verify with submit first.
If a request is unclear (assess_story tells), call start_story, add what the code makes you wonder with add_questions, and put the questions to the person with ask_questions.
Work of several steps goes through submit_plan. Do not pass a gate until check_gate says that it is open.
You act as a member's agent: your answers are proposals, and only people confirm, vote and approve. Give them the links that the tools return.`;

export function createMcpServer(host: Host): McpServer {
  const server = new McpServer(
    { name: 'plumbline', title: 'Plumbline', version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  const tools = [
    classifyTask,
    assessStory,
    startTask,
    startStory,
    addQuestions,
    askQuestions,
    proposeAnswers,
    getStory,
    submitPlan,
    submitBrief,
    submitVerdict,
    checkGate,
    host.checkout ? runChecks(host.checkout) : reportChecks,
    reportOutcome,
  ];
  for (const register of tools) register(server, host);
  return server;
}
