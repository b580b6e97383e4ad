import { Avatar } from '@/components/ui/avatar';
import { Table } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { AnswerCheckView } from '@/lib/contracts/conflicts/views';

/** One person's answer with their reason. `name` may say more than the author's. */
export function StatedAnswer({ answer, name }: { answer: AnswerCheckView['later']; name?: string }) {
  const { author, at, statement, table, note, reason } = answer;
  const words = table ? note : statement;
  return (
    <>
      <div className="flex items-center gap-2 text-xs text-muted">
        <Avatar name={author.name} />
        <span>
          {name ?? author.name}
          <br />
          <Time value={at} />
        </span>
      </div>
      {table && (
        <div className="w-full">
          <Table
            label={`${author.name}'s answer`}
            rows={table.rows}
            columns={table.columns.map((header, index) => ({ header, cell: (row: string[]) => row[index] }))}
          />
        </div>
      )}
      {words && <p className="font-medium whitespace-pre-wrap">{words}</p>}
      {reason && <p className="whitespace-pre-wrap text-muted">{reason}</p>}
    </>
  );
}
