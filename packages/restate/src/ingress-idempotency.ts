import type { RequestSummary } from '@retrykit/http';

// Every pattern starts at the root: further down, "restate" may be a virtual object's key.
const GET_READS = [
  /^\/restate\/(workflow|invocation)\/.+\/(attach|output)$/,
  /^\/restate\/(attach|output)\/[^/]+$/,
];
const POST_READ = /^\/restate\/(attach|output)$/;
const SUBMISSIONS = [
  /^\/([^/]+)\/[^/]+\/run\/send$/,
  /^\/restate\/(?:scope\/[^/]+\/)?send\/([^/]+)\/[^/]+\/run$/,
];

/** Whether Restate runs no handler twice if it gets this request twice. Even a GET can run one. */
export function isSafeOnIngress(
  { method, url, headers }: RequestSummary,
  workflows: readonly string[],
): boolean {
  if (headers.get('idempotency-key')) return true;
  if (!URL.canParse(url)) return false;
  const { pathname } = new URL(url);
  if (method === 'GET') return GET_READS.some((route) => route.test(pathname));
  if (method !== 'POST') return false;
  return (
    POST_READ.test(pathname) ||
    SUBMISSIONS.some((route) => workflows.includes(route.exec(pathname)?.[1] ?? ''))
  );
}
