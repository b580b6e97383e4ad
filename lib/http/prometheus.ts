import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { getSystemStatus } from '@/lib/contracts/system/status';
import { ALERT_KINDS } from '@/lib/core/running/alerts';
import { authorize } from '@/lib/operations/authorize';
import { systemStatus } from '@/lib/operations/system';
import { identify } from '@/lib/platform/auth/callers';
import { baseContext, type App } from '@/lib/platform/context';
import { hashOf } from '@/lib/platform/secrets';
import { bearerToken } from './credentials';
import type { Exchange } from './exchange';
import { headersOf } from './messages';

/** The metrics token opens the endpoint, and so does a personal token of the administrator's. */
function requireScraper(app: App, token: string | undefined): void {
  const { metricsToken } = app.config;
  // Hashes are compared, so the time taken tells nothing about the token.
  if (token && metricsToken && hashOf(token) === hashOf(metricsToken)) return;
  authorize(getSystemStatus, identify(app, token ? { token } : null));
}

export function startPrometheus(app: App) {
  const register = new Registry();
  const metric = (name: string, help: string, ...labelNames: string[]) => ({
    name: `plumbline_${name}`,
    help,
    labelNames,
    registers: [register],
  });
  collectDefaultMetrics({ register });

  const events = new Counter(metric('events_total', 'Events since the start, by type.', 'type'));
  const requests = new Histogram(metric('request_seconds', 'Time to answer a request.', 'surface', 'status'));
  const alerts = new Gauge(metric('alerts', 'Active alerts.', 'kind'));
  const openBreakers = new Gauge(metric('breakers_open', 'Breakers that are open or half open.'));
  const clarifications = new Gauge(metric('active_clarifications', 'Stories being made clear.'));
  const freeDisk = new Gauge(metric('free_disk_bytes', "Free space on the data folder's disk."));
  const errors = new Gauge(metric('errors_last_hour', 'Server errors in the last hour.'));
  app.listeners.push(({ type }) => events.inc({ type }));

  return {
    time({ response, url }: Exchange): void {
      const end = requests.startTimer({ surface: url.pathname.startsWith('/api/') ? 'api' : 'web' });
      response.once('finish', () => end({ status: response.statusCode }));
    },

    async answer({ request, response }: Exchange): Promise<void> {
      requireScraper(app, bearerToken(headersOf(request)));
      const status = systemStatus(baseContext(app));
      for (const kind of ALERT_KINDS)
        alerts.set({ kind }, status.alerts.filter((alert) => alert.kind === kind).length);
      openBreakers.set(status.breakers.filter((breaker) => breaker.status !== 'closed').length);
      clarifications.set(status.clarifications.active);
      freeDisk.set(status.disk.freeBytes);
      errors.set(status.errorsInLastHour);
      response.writeHead(200, { 'content-type': register.contentType }).end(await register.metrics());
    },
  };
}
