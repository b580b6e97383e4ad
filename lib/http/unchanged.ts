import { millisecondsBetween, SECOND, type Instant } from '@/lib/core/time';
import type { App } from '@/lib/platform/context';

/** Some answers change with the time alone, such as how long a story has been idle. */
const LONGEST_KEPT = 30 * SECOND;
const MOST_BYTES = 16 * 1024 * 1024;

/** Counts this connection's writes and, by `data_version`, those of any other process. */
function versionOf({ $client }: App['db']): string {
  return String(
    $client.prepare("select total_changes() || ' ' || data_version from pragma_data_version").pluck().get(),
  );
}

/** Open pages ask every few seconds. While nothing has been written, the same question gets the same bytes. */
export class UnchangedAnswers {
  private readonly answers = new Map<string, { body: Buffer; at: Instant }>();
  private version = '';
  private bytes = 0;

  constructor(private readonly app: App) {}

  /** `question` holds the caller, so nobody gets another's answer. */
  async answer(question: string, read: () => Promise<unknown>): Promise<Buffer> {
    const [version, at] = [versionOf(this.app.db), this.app.clock()];
    if (version !== this.version || this.bytes > MOST_BYTES) {
      this.answers.clear();
      [this.version, this.bytes] = [version, 0];
    }
    const known = this.answers.get(question);
    if (known && millisecondsBetween(known.at, at) < LONGEST_KEPT) return known.body;

    const body = Buffer.from(JSON.stringify(await read()));
    if (version === this.version) {
      this.answers.set(question, { body, at });
      this.bytes += question.length + body.length;
    }
    return body;
  }
}
