import type { Basics } from '../playbook';
import { FIELDS, RESULT, STEPS, UNATTENDED_FAILURES } from '../playbooks/facet-groups';
import { FOR_ALL_CODE } from './shared';

const REGULAR_LOAD = 'load|ingest|etl & warehouse|pipeline|nightly|every night|daily|hourly';

export const DATA: Basics = {
  id: 'data',
  name: 'Data jobs',
  topics: [
    {
      id: 'promotion',
      dimension: 'acceptance',
      label: 'When a new model is good enough',
      text: 'Which metric, on which data, decides that a new model replaces the current one, and does a person approve that?',
      why: 'A run that succeeds can still produce a worse model.',
      settles: ['acceptance.measures', 'acceptance.criteria'],
      always: ['retrain|retraining'],
      options: [
        [
          'It must beat the current model on the same held-out data, and then goes live.',
          'Needs a way back.',
        ],
        ['A person compares the two and approves.', 'Safer; someone has to be there.'],
      ],
    },
    {
      id: 'bad_records',
      dimension: 'error_handling',
      label: 'Bad records and failed runs',
      text: 'When a run meets bad or missing data, does it stop, or set that aside and go on? Who is told?',
      why: 'Nobody watches a job, so wrong numbers are trusted until someone stumbles on them.',
      settles: UNATTENDED_FAILURES,
      options: [
        ['It stops, the last good output stays, and the owner is alerted.', 'Never wrong; can be late.'],
        ['Bad records are set aside and counted, and the rest goes on.', 'On time; can be incomplete.'],
      ],
    },
    {
      id: 'backfill',
      dimension: 'business_rules',
      label: 'Backfill',
      text: 'Does it apply only to future runs, or is there a backfill of earlier data and results, and how far back?',
      why: 'Otherwise old and new figures follow different rules.',
      cues: ['backfill|historical|retroactive|reprocess|from now on|going forward'],
      always: [REGULAR_LOAD],
      options: [
        ['Only future runs.', 'History keeps the old rule.'],
        ['All history is redone once.', 'Consistent; published figures may change.'],
      ],
    },
    {
      id: 'late_data',
      dimension: 'edge_cases',
      label: 'Late and repeated data',
      text: 'Records arrive late, twice or corrected after their run has finished: are the results updated, and for how long?',
      why: 'It decides between appending and recomputing a window.',
      cues: ['late arriving|late data|arrive late|watermark|lookback|upsert'],
      settles: ['edge_cases.idempotency', 'edge_cases.concurrent'],
      always: [REGULAR_LOAD],
      options: [
        ['Each run recomputes the recent past, and a record counts once.', 'Recent figures can move.'],
        ['A finished period is final; late records count in the next.', 'Stable, and slightly off.'],
      ],
    },
    {
      id: 'readers',
      dimension: 'output',
      label: 'What reads the output',
      text: 'Which tables, reports or models read this output, and may its columns or figures change for them?',
      why: 'What lies downstream breaks quietly.',
      cues: ['downstream|consumer|unchanged|same schema'],
      options: [
        ['What exists stays as it is; columns are only added.', 'Nothing downstream breaks.'],
        ['They may change, once their owners have been told.', 'Needs a list of the readers.'],
      ],
    },
    {
      id: 'run',
      dimension: 'action',
      label: 'When it runs',
      text: 'Which data does one run cover, roughly how much is that, and by when must it have finished?',
      why: 'Volume and deadline decide between a query and a cluster.',
      settles: ['action.timing', 'edge_cases.largest'],
      options: [
        ['What is new since the last run, before the next working day starts.', 'Needs a bookmark.'],
        ['Everything, each time, with no deadline.', 'Simple; slower as the data grows.'],
      ],
    },
    {
      id: 'delivery',
      dimension: 'output',
      label: 'What is delivered',
      text: 'Where must the result land and in which format, and what does one row of it stand for?',
      why: 'Whoever reads it builds on its exact shape.',
      settles: ['output.data'],
      options: [
        [
          'In a table beside the existing ones, one row for each source record.',
          'Readers aggregate it themselves.',
        ],
        ['As its recipient specifies, with a sample supplied first.', 'Exact; work waits for the sample.'],
      ],
    },
    {
      id: 'reconciled',
      dimension: 'acceptance',
      label: 'What it is checked against',
      text: 'Against which trusted figures is the result checked, and how large a difference is acceptable?',
      why: 'Wrong numbers look just like right ones.',
      settles: ['acceptance.tests'],
      options: [
        [
          "Against today's output for the same period, with no difference left unexplained.",
          'Both run side by side once.',
        ],
        ['Against a sample that the requester has worked out.', 'Work waits for the sample.'],
      ],
    },
  ],
  conventions: [
    {
      id: 'data.failures',
      label: 'Failed runs',
      text: "A failed run alerts the job's owner with its cause, and leaves the last good output in place.",
      settles: [...UNATTENDED_FAILURES, 'edge_cases.network'],
    },
    {
      id: 'data.runs',
      label: 'Runs',
      text: 'Runs do not overlap, log how many records went in and out, and can be repeated with the same result.',
      settles: [...STEPS, 'action.timing', ...RESULT, 'output.side_effects', 'edge_cases.concurrent'],
    },
    {
      id: 'data.schemas',
      label: 'Schemas',
      text: 'Input and output have a written schema. An input that breaks it, or is oddly empty or large, fails the run.',
      settles: [...FIELDS, 'output.data', 'edge_cases.empty', 'edge_cases.largest'],
    },
    {
      id: 'data.access',
      label: 'Access',
      text: 'A job runs under an account of its own, and its output is no more widely readable than its input.',
      settles: ['actor.role', 'edge_cases.authorization'],
    },
    ...FOR_ALL_CODE,
  ],
};
