import type { Topic } from '../playbook';
import type { TraitId } from '../types';

type EdgeCases = Omit<Topic, 'dimension' | 'risk'>;

/** Each trait's edge cases, worded for any surface. They are assumed, unless an answer brought the trait up. */
export const TRAIT_TOPICS: Record<TraitId, EdgeCases> = {
  time: {
    id: 'time_zones',
    label: 'Time zones',
    text: 'By whose clock and calendar day do its dates and times count?',
    why: '“Today” and “9:00” differ by place, and shift twice a year.',
    settles: ['edge_cases.time_zones'],
    options: [
      ['Dates and times follow the time zone that the product uses for them elsewhere.', 'Consistent.'],
      ["Each person's own time zone counts.", 'Each person needs a zone.'],
      ['UTC counts everywhere.', 'Simple; people convert.'],
    ],
  },
  state: {
    id: 'race',
    label: 'Race conditions',
    text: 'Someone else changes the same thing a moment earlier: whose change stands?',
    why: "Otherwise one person's work silently overwrites another's.",
    settles: ['edge_cases.race'],
    options: [
      [
        'If someone else has just changed {object}, that is reported and not overwritten.',
        'Nothing is lost.',
      ],
      ['The last change wins, without a warning.', 'Simplest; a change can vanish.'],
    ],
  },
  transaction: {
    id: 'integrity',
    label: 'Data integrity',
    text: 'Saving stops halfway: what is left?',
    why: 'Half-written records are found weeks later, in totals that do not add up.',
    settles: ['edge_cases.integrity'],
    options: [
      ['Records that belong together are saved together or not at all.', 'Always consistent.'],
      ['What was saved stays, marked as incomplete so that it can be finished.', 'Needs a repair path.'],
    ],
  },
  external: {
    id: 'retries',
    label: 'Retries',
    text: 'The outside service does not answer: is it tried again, and who is told?',
    why: 'Every outside service is down sometimes.',
    settles: ['edge_cases.retries'],
    options: [
      [
        'If the outside service fails, it is retried with growing pauses, and then reported.',
        'Needs a queue.',
      ],
      ['If the outside service fails, that is reported at once.', 'No queue, but every outage shows.'],
    ],
  },
  repeatable: {
    id: 'idempotency',
    label: 'Idempotency',
    text: 'The same request arrives twice: what does the second one do?',
    why: 'Slow connections and retries make this an everyday event.',
    settles: ['edge_cases.idempotency'],
    options: [
      ['The same request sent twice takes effect once.', 'Needs a key for each request.'],
      ['A repeated request is refused.', 'Explicit, but looks like a failure.'],
    ],
  },
  cascade: {
    id: 'cascade',
    label: 'Cascading failure',
    text: 'Another system that must learn of the change is down: what happens here?',
    why: 'One failing system should not take the others with it.',
    settles: ['edge_cases.cascade'],
    options: [
      ['If the other system is down, this one goes on and catches it up later.', 'They can differ briefly.'],
      ['It fails here too, and nothing changes anywhere.', 'Always in step, but their outage is yours.'],
    ],
  },
  files: {
    id: 'harmful_files',
    label: 'Files',
    text: 'A file is too large, harmful, or cut off because storage ran out: what happens?',
    why: 'A file is opened by people who trust where it came from.',
    settles: ['edge_cases.harmful_files', 'edge_cases.file_size', 'edge_cases.storage'],
    functions: ['tech_lead', 'security'],
    options: [
      ["A file's content is never run, and one that is too large or cut off is an error.", 'The baseline.'],
      ['Files are also scanned for viruses, and held back until they pass.', 'Needs a scanner.'],
    ],
  },
  money: {
    id: 'rounding',
    label: 'Amounts',
    text: 'How are amounts rounded, and can they be refunded?',
    why: "A cent's difference has to be explained by someone.",
    settles: ['edge_cases.rounding', 'edge_cases.precision', 'edge_cases.refunds'],
    options: [
      ['Amounts are stored, rounded and refunded as they are elsewhere in the product.', 'Totals agree.'],
      [
        'Amounts are whole cents, rounded half up on each line, and can be refunded in full.',
        'Lines add up.',
      ],
    ],
  },
  multistep: {
    id: 'partial',
    label: 'Stopping halfway',
    text: 'It is broken off halfway: what is kept, and for how long can it be taken up again?',
    why: 'Many attempts end before the last step.',
    settles: ['edge_cases.partial', 'edge_cases.resuming', 'edge_cases.expiry'],
    standing: 'retention',
    options: [
      ['Nothing takes effect before the last step; an unfinished attempt starts anew.', 'No drafts.'],
      ['Finished steps are kept as a draft for 30 days.', 'Needs a draft state and a clean-up job.'],
    ],
  },
  auth: {
    id: 'token_expiry',
    label: 'Expired or revoked access',
    text: 'Access expires, is revoked or is stolen midway: when does it stop working?',
    why: 'Someone who was just removed must not carry on.',
    settles: ['edge_cases.token_expiry', 'edge_cases.permission_change', 'edge_cases.hijacking'],
    functions: ['product', 'security'],
    options: [
      ['Access that has expired or was revoked stops working at the next request.', 'Checked every time.'],
      ['It lasts until the session or token ends.', 'Cheaper; leaves a gap.'],
    ],
  },
};
