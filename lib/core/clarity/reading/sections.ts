import { matches, termsOfText, type Cue } from '../cues';

/** What a heading or a label such as "Expected:" announces. The passages under it carry the mark. */
const SECTIONS: Record<string, Cue> = {
  '#record': `change log|changelog|dev agent record|qa results|revision history|status|created|feature branch|
    why this priority|reviewed by|checklist|source|author|labels|assignee`,
  '#reproduce': 'reproduce|reproduction|repro|str|replicate',
  '#steps': 'step|user flow|main flow|user journey|subtask|how it works & !next step',
  '#expected': 'expected|expect|desired|should happen & !observed|actual',
  '#actual':
    'actual|actually|observed|current behavior|current behaviour|what happened|what happens|did you see|do you see|got & !expected',
  '#environment':
    'environment|version|browser|os|operating system|device|platform|system info|desktop|smartphone',
  '#criteria': 'acceptance|criteria|ac|done when|definition of done|scenario & !success criteria',
  '#measures': 'success criteria|measurable|metric|kpi|measure of success',
  '#tests': 'test|verification & !scenario',
  '#errors': 'error|failure|exception|log|stack trace',
  '#edge': 'edge case|corner case|boundary',
  '#rules': 'rule|validation|policy|constraint|functional requirement & !ruled out|current',
  '#input': 'field|input|parameter|data model|entity|schema & !user description',
  '#output': 'output|response|result & !expected|actual',
  '#dependencies': 'dependency|prerequisite|depends on|blocked by|precondition',
  '#technical': 'technical|technology|stack|non functional|architecture & !stack trace',
  '#actors': 'actor|role|persona|permission',
  '#deliverable': 'deliverable|outcome',
  '#timebox': 'time box|timebox',
  '#question': 'question & !open',
  '#open': 'open question|open point|open issue|unknown|unresolved|undecided|to be decided',
  '#workaround': 'workaround|i tried|we tried|have you tried',
  '#impact': 'impact|severity|affected',
  '#bug': 'bug',
  '#feature': 'feature|enhancement|user story & !branch',
  '#wanted':
    'solution|proposal|proposed|task|goal|requirement|scope|would you like & !problem|branch|out of scope',
  '#problem': `problem|motivation|background|context|why|use case|rationale|value|purpose|today|currently|current process|
    current approach|current situation|current state|do instead|at present|other option|
    additional information|anything else & !solution`,
  '#aside':
    'screenshot|alternative|considered|rejected|ruled out|other idea|drawback|existing request|existing issue|code of conduct|contribute',
  '#excluded': 'out of scope|non goal|not in scope',
};

const LONGEST_HEADING = 120;

export function sectionMarks(heading: string): string[] {
  // "Requirement 3: Fade effect" and "Story 2: Test results" name a subject, not a kind of section.
  if (heading.length < 2 || heading.length > LONGEST_HEADING || /\d ?[:–-] /.test(heading)) return [];
  const terms = termsOfText(heading);
  const marks = Object.keys(SECTIONS).filter((mark) => matches(terms, [SECTIONS[mark] ?? '']));
  const isShort = heading.trim().split(/\s+/).length <= 3;
  return marks.filter((mark) => mark !== '#record' || isShort);
}
