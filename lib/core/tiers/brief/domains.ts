import type { TaskOptions } from '../options';
import { pathAreas } from '../paths';
import type { Risk } from '../verdict';
import { keywordKey } from '../../language/tokens';
import { namedFiles } from './named-files';

export type Domain = 'backend' | 'frontend' | 'infrastructure' | 'security' | 'end_to_end';

interface Signs {
  /** Folders, or parts of a file name between dots. */
  pathParts: string[];
  phrases: string[];
}

function signs(pathParts: string, phrases: string): Signs {
  return { pathParts: pathParts.split(' '), phrases: phrases.split(', ').map(keywordKey) };
}

const SIGNS: Record<Domain, Signs> = {
  backend: signs(
    'api server backend services controllers handlers routes models db migrations workers py go rb java php rs cs ex sql',
    'api, backend, server, endpoint, database, sql, migration, schema, webhook, graphql, middleware',
  ),
  frontend: signs(
    'components frontend ui pages views templates tsx jsx vue svelte css scss html',
    'ui, frontend, component, page, screen, button, form, modal, dialog, layout, css, react, vue, svelte',
  ),
  infrastructure: signs(
    'dockerfile docker docker-compose k8s kubernetes helm terraform tf tfvars ansible infra deploy workflows gitlab-ci circleci jenkinsfile',
    'docker, dockerfile, kubernetes, k8s, helm, terraform, ansible, ci, github actions, deploy, infrastructure',
  ),
  security: signs('secrets', 'vulnerability, xss, csrf'),
  end_to_end: signs('e2e cypress playwright', 'e2e, end to end, user journey, login flow, checkout flow'),
};

export interface Scope {
  text: string;
  paths: readonly string[];
  risks: readonly Risk[];
  options: TaskOptions;
}

/** The fields that a task reaches into, going by its words, paths and options. */
export function domainsOf({ text, paths, risks, options }: Scope): Domain[] {
  const allPaths = [...paths, ...namedFiles(text)];
  const parts = new Set(
    allPaths
      .join('/')
      .toLowerCase()
      .split(/[\\/.]/),
  );
  const words = ` ${keywordKey(text)} `;
  const stated: Partial<Record<Domain, boolean>> = {
    frontend: options.withUi,
    infrastructure: options.withInfra,
    security: risks.includes('security') || allPaths.some((path) => pathAreas(path).includes('security')),
  };

  return (Object.keys(SIGNS) as Domain[]).filter(
    (domain) =>
      stated[domain] ||
      SIGNS[domain].pathParts.some((part) => parts.has(part)) ||
      SIGNS[domain].phrases.some((phrase) => words.includes(` ${phrase} `)),
  );
}
