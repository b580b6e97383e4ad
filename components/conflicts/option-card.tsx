import { Minus, Plus } from 'lucide-react';
import { Badge } from '@/components/ui/badge';
import { Link } from '@/components/ui/link';
import type { ConflictDetail } from '@/lib/contracts/conflicts/views';
import { storyPath } from '@/lib/core/pages';
import { listOf, plural } from '@/lib/core/text';
import { withFunction } from './wording';

interface Props {
  conflict: ConflictDetail;
  option: ConflictDetail['options'][number];
}

const holders = (people: Props['option']['awaits']) => listOf(people.map(withFunction));

export function OptionTitle({ conflict: { recommendation, decision }, option }: Props) {
  const isRuledOut = option.ruledOutBy.length > 0;
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <span className={isRuledOut ? 'text-muted line-through' : 'whitespace-pre-wrap'}>{option.label}</span>
      {decision?.optionId === option.id && <Badge tone="success">Decided</Badge>}
      {recommendation?.optionId === option.id && <Badge tone="accent">Recommended</Badge>}
      {option.origin === 'compromise' && !isRuledOut && <Badge>Compromise</Badge>}
      {Boolean(option.votes) && (
        <span className="ml-auto text-xs text-muted">{plural(option.votes ?? 0, 'vote')}</span>
      )}
    </span>
  );
}

export function OptionArguments({ conflict: { recommendation }, option }: Props) {
  const { ruledOutBy, awaits, clearedBy, rulingReasons } = option;
  const reasons = rulingReasons.map(({ holder, reason }) => (
    <span key={holder.id} className="block">
      {holder.name}: {reason}
    </span>
  ));
  if (ruledOutBy.length > 0)
    return (
      <>
        Ruled out by {holders(ruledOutBy)}
        {reasons}
      </>
    );
  const line = (text: string, isPro: boolean) => (
    <span key={text} className="mt-0.5 flex gap-1.5">
      {isPro ? (
        <Plus role="img" aria-label="Pro:" className="mt-0.5 size-3 shrink-0 text-success" />
      ) : (
        <Minus role="img" aria-label="Con:" className="mt-0.5 size-3 shrink-0 text-danger" />
      )}
      {text}
    </span>
  );
  return (
    <>
      {recommendation?.optionId === option.id && (
        <span className="block text-fg">{recommendation.reason}</span>
      )}
      {awaits.length > 0 && (
        <span className="block text-warning">Cannot win until cleared by {holders(awaits)}</span>
      )}
      {clearedBy.length > 0 && <span className="block">Cleared by {holders(clearedBy)}</span>}
      {reasons}
      {option.pros.map((text) => line(text, true))}
      {option.cons.map((text) => line(text, false))}
      {option.deferredStoryId && (
        <Link className="link" href={storyPath(option.deferredStoryId)}>
          Deferred as {option.deferredStoryId}
        </Link>
      )}
    </>
  );
}
