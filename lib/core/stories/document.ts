import type { Assessment, StoryContent, StoryType, Surface } from '../clarity/types';
import type { Instant } from '../time';
import { approvedReading } from './confirmation';
import { criteriaFor } from './criteria';
import { askedIn, type AskedInRound } from './history';
import type { Decision, Disputes, Story } from './story';

interface Signature {
  name: string;
  at: Instant;
}

/** All that is needed to build a story, as it is exported. */
export interface StoryDocument extends StoryContent {
  id: string;
  title: string;
  type: StoryType;
  /** Documents of the first release lack it. */
  surface?: Surface | null;
  revision: number;
  score: number;
  complexity: { score: number; level: string };
  goal: string | null;
  originalRequest: string;
  /** Null unless the request was edited. */
  editedRequest: string | null;
  decisions: Decision[];
  assumptions: { label: string; text: string; origin: string; confirmedBy: string | null }[];
  rounds: {
    number: number;
    questions: number;
    startScore: number;
    endScore: number | null;
    regression: boolean;
    /** Documents of format 2 have only the count. */
    asked?: AskedInRound[];
  }[];
  confirmation: Signature | null;
  secondReading: Signature | null;
}

export function buildDocument(
  story: Story,
  title: string,
  assessment: Assessment,
  disputes: Disputes,
): StoryDocument {
  const { reading, content, complexity, score } = assessment;
  const { progress, revision } = story;
  const { type, surface } = reading;
  const yes = progress.confirmations.find((each) => each.revision === revision && each.verdict === 'yes');
  return {
    id: story.id,
    title,
    type,
    surface,
    revision,
    score,
    complexity: { score: complexity.score, level: complexity.level },
    goal: reading.parts.goal,
    originalRequest: story.originalText,
    editedRequest: story.text === story.originalText ? null : story.text,
    ...content,
    ...criteriaFor(type, content),
    decisions: [...disputes.decisions, ...progress.decisions].toSorted((a, b) => a.at.localeCompare(b.at)),
    assumptions: assessment.assumptions
      .filter(({ status }) => status !== 'rejected')
      .map(({ id, label, text, origin, status }) => {
        const confirmedBy = status === 'confirmed' ? progress.assumptions[id]?.author.name : undefined;
        return { label, text, origin, confirmedBy: confirmedBy ?? null };
      }),
    rounds: progress.rounds.map((round) => {
      const { number, questionIds, startScore, endScore, regression } = round;
      const asked = askedIn(story, disputes, round);
      return { number, questions: questionIds.length, startScore, endScore, regression, asked };
    }),
    confirmation: signatureOf(yes),
    secondReading: signatureOf(approvedReading(story)),
  };
}

function signatureOf(signed: { author: { name: string }; at: Instant } | undefined): Signature | null {
  return signed ? { name: signed.author.name, at: signed.at } : null;
}
