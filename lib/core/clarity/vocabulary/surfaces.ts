import type { Cue } from '../cues';
import type { Surface } from '../types';

export const SURFACE_LABELS: Record<Surface, string> = {
  screen: 'An app or website',
  api: 'An API',
  cli: 'A command-line tool',
  library: 'A library or SDK',
  data: 'A data job or model',
  infra: 'Infrastructure or CI',
  docs: 'Documentation',
  other: 'Something else',
};

/** A strong sign is hardly used of any other surface. `#person` is a person other than a developer who does it. */
export const SURFACE_SIGNS: { surface: Surface; strong: Cue; weak: Cue }[] = [
  {
    surface: 'screen',
    strong: `button|screen|click|tap|dropdown|modal|dialog|sidebar|toolbar|tooltip|checkbox|widget|scroll|ui|ux|navbar|
      dark mode|dark theme|popup|drag|swipe|homepage|the form|a form|mobile app|safari|firefox|keyboard shortcut|hover|
      date picker|collaboration|#person`,
    weak: `page|the page|form|menu|tab|icon|chart|dashboard|browser|chrome|mobile|phone|ios|android|app|website|site|layout|banner|
      display|show|see|view|calendar|grid|profile|checkout|cart|login|sign in|sign up|registration|editor|toggle|font|
      device|map|spinner|badge|settings|preview|admin|customer|notification|player|photo|search|filter|upload|account|booking|real time`,
  },
  {
    surface: 'api',
    strong: `#route|endpoint|graphql|grpc|rest api|public api|webhook|openapi|status code|query parameter|query param|
      per page|request body|response body|api client|api consumer|api key|api version|curl|etag|retry after|integrator`,
    weak: `one call|single call|api|http|response|request header|header|payload|json|400|401|403|404|409|422|429|500|partner|rate limit|
      pagination|cursor|token|client|mutation|idempotency`,
  },
  {
    surface: 'cli',
    strong: `cli|command|subcommand|stdout|stderr|stdin|exit code|exits 0|exits 1|exit status|tty|zsh|tab completion|
      shell completion|man page|#flag|ctrl c|help text`,
    weak: 'terminal|shell|bash|fish|powershell|flag|pipe|print|prompt|script|argument|exit|config file|binary|homebrew|#prompt',
  },
  {
    surface: 'library',
    strong: `this library|our library|client library|#call|sdk|crate|gem|constructor|python client|go client|java client|js client|node client|type definitions|
      type hints|peer dependency|asyncio|esm|commonjs|tree shake|semver|subclass|npm package|pypi|the package|your package`,
    weak: `library|the library|package|function|method|class|module|callback|exception|caller|import|parser|async|promise|interface|
      throw|raise|return|generic|overload|major version|deprecate|typescript|argument|python|plugin|struct`,
  },
  {
    surface: 'data',
    strong: `etl|dbt|airflow|dag|spark|data warehouse|the warehouse|bigquery|snowflake|redshift|parquet|backfill|dataset|
      data set|training job|training set|training data|retrain|retraining|holdout|feature store|data pipeline|ingestion|
      data lake|fact table|test set|validation set|nightly job|batch job|late arriving|data quality|row counts`,
    weak: `extract|pipeline|job|table|column|row|model|train|ingest|partition|nightly|daily|schema|aggregate|rollup|warehouse|dump|
      dedupe|deduplicate|null|load|accuracy|checkpoint|analyst|kafka|upstream|downstream|sql|mask|label|foreign key`,
  },
  {
    surface: 'infra',
    strong: `deploy|deployment|terraform|kubernetes|k8s|helm|kubectl|pod|ansible|nginx|load balancer|autoscaling|github actions|jenkins|
      dockerfile|docker image|base image|tls certificate|cert manager|prometheus|grafana|pagerduty|vpc|iam|rds|ec2|ingress|
      ci pipeline|ci job|ci build|ci runner|production postgres|production database|on call|downtime|disaster recovery|cdn|
      log retention|secrets manager|systemd`,
    weak: `environment|pull request|ci|cluster|docker|container|staging|production|prod|server|aws|s3|bucket|backup|dns|cert|
      certificate|monitoring|alert|runbook|postgres|mysql|redis|upgrade|replica|region|runner|secret|rotate|hosting|disk|
      node pool|vm|outage|build|release|infrastructure`,
  },
  {
    surface: 'docs',
    strong: `documentation|docs|readme|tutorial|guide|quickstart|quick start|getting started|faq|docstring|how to article|
      help article|contributing`,
    weak: 'document|explain|example|typo|changelog|wiki|section|write up|outdated|reference',
  },
  {
    surface: 'other',
    strong: 'firmware|microcontroller|bootloader|sensor|hardware|bluetooth|gpio|pcb|thermostat|robot|kernel',
    weak: 'battery|motor|blink|printer|compiler|policy|vendor|contract',
  },
];
