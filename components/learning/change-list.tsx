import { describeChange, linesOf, type Change } from '@/lib/core/learning/change';

export function ChangeList({ changes }: { changes: readonly Change[] }) {
  if (changes.length === 0) return <p className="text-muted">They are the same.</p>;
  return (
    <ul className="list-disc pl-5">
      {changes.map((change, index) => (
        <li key={index}>
          {describeChange(change)}
          {linesOf(change).map((line) => (
            <p key={line} className="text-muted">
              {line}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
