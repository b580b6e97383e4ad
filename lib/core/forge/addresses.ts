import type { ForgeKind } from './types';

/** A forge's front page, from whichever of its addresses someone gave: with a last slash, or that of its API. */
export function siteUrl(address: string): string {
  const { origin, pathname } = new URL(address);
  return `${origin.replace(/\/\/api\.(?=github\.com$|.+\.ghe\.com$)/, '//')}${pathname.replace(/(?:\/api\/v[13])?\/*$/, '')}`;
}

export function apiUrl(kind: ForgeKind, site: string): string {
  if (kind === 'gitea') return `${site}/api/v1`;
  return /\/\/(?:github|[^/]+\.ghe)\.com$/.test(site) ? site.replace('//', '//api.') : `${site}/api/v3`;
}

export interface IssueAddress {
  /** The repository's page. */
  repositoryUrl: string;
  number: number;
}

/** The issue whose address is the whole of this text, if it is one. */
export function issueAddressIn(text: string): IssueAddress | null {
  const [, repositoryUrl, number] =
    /^<?(https?:\/\/[^\s?#]{1,400})\/issues\/(\d{1,9})\/?(?:[?#]\S*)?>?$/i.exec(text.trim()) ?? [];
  return repositoryUrl ? { repositoryUrl, number: Number(number) } : null;
}

/** The issues that a pull request's description says it closes. */
export function closedIssuesIn(body: string): number[] {
  const named = body.matchAll(/\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d{1,9})\b/gi);
  return Array.from(named, ([, number]) => Number(number));
}

/** The pull request that a branch of GitHub's merge queue is for. */
export function queuedPullRequest(ref: string): number | undefined {
  return Number(/\/pr-(\d{1,9})-[\da-f]+$/.exec(ref)?.[1]) || undefined;
}
