import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Provider } from '@/lib/platform/auth/provider';
import type { Sessions } from '@/lib/platform/auth/sessions';
import type { App } from '@/lib/platform/context';
import type { UnchangedAnswers } from './unchanged';

/** One request, and what is needed to answer it. */
export interface Exchange {
  app: App;
  sessions: Sessions;
  provider: Provider;
  unchanged: UnchangedAnswers;
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
}

export type Endpoint = (exchange: Exchange) => void | Promise<void>;
