import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useCommand } from '@/lib/client/commands';
import { useCall } from '@/lib/client/reads';
import type { OutputOf } from '@/lib/contracts/contract';
import { getRatingQueue, rateTask, withdrawRating } from '@/lib/contracts/learning/ratings';
import { ratingFor } from '@/lib/core/learning/rating';
import type { Problem } from '@/lib/core/problem';
import type { Tier } from '@/lib/core/tiers/tier';

const RETRY_MS = 2000;

interface Step {
  id: string;
  send: () => Promise<unknown>;
}

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** A batch is read once and never refreshed, or the task on screen would change under the rater's fingers. */
export function useRatingBatch(batch: number) {
  const call = useCall();
  return useQuery({
    queryKey: ['rating-queue', batch],
    queryFn: () => call(getRatingQueue, {}),
    staleTime: 'static',
    gcTime: 0,
    refetchInterval: false,
  });
}

/**
 * Saves behind the rater, in order. While the server cannot be reached it keeps trying, also after this screen
 * has gone, and the browser asks before the tab is closed.
 */
function useSaving() {
  const line = useRef<Step[]>([]);
  const [unsaved, setUnsaved] = useState(0);
  const [isCutOff, setCutOff] = useState(false);
  const [refused, setRefused] = useState<string[]>([]);

  async function drain() {
    addEventListener('beforeunload', askBeforeLeaving);
    for (let step = line.current[0]; step; step = line.current[0]) {
      const failure = await step.send().then(
        () => null,
        (error: Problem) => error,
      );
      const mayPass = failure?.kind === 'unavailable' || failure?.kind === 'too_many';
      setCutOff(mayPass);
      if (mayPass) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      else line.current.shift();
      if (failure && !mayPass) setRefused((earlier) => [...earlier, `${step.id}: ${failure.message}`]);
      setUnsaved(line.current.length);
    }
    removeEventListener('beforeunload', askBeforeLeaving);
  }

  function save(step: Step) {
    setUnsaved(line.current.push(step));
    if (line.current.length === 1) void drain();
  }

  return { save, unsaved, isCutOff, refused };
}

export function useRatings(tasks: OutputOf<typeof getRatingQueue>['items']) {
  const rate = useCommand(rateTask, { refresh: false });
  const withdraw = useCommand(withdrawRating, { refresh: false });
  const { save, ...saving } = useSaving();
  const [answers, setAnswers] = useState<(Tier | 'skip')[]>([]);
  const task = tasks[answers.length];
  const rated = tasks.filter((_, index) => answers[index] && answers[index] !== 'skip');

  function answer(choice: Tier | 'skip') {
    if (!task) return;
    const { id, picked, tier } = task;
    const rating = choice === 'skip' ? { rating: choice } : { rating: ratingFor(tier, choice), tier: choice };
    save({ id, send: () => rate.mutateAsync({ id, picked, ...rating }) });
    setAnswers([...answers, choice]);
  }

  function undo() {
    const id = tasks[answers.length - 1]?.id;
    if (!id) return;
    save({ id, send: () => withdraw.mutateAsync({ id }) });
    setAnswers(answers.slice(0, -1));
  }

  const counted = rated.filter(({ picked }) => !picked).length;
  return { task, position: answers.length, rated: rated.length, counted, answer, undo, ...saving };
}
