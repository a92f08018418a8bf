import { isObject, read } from '@retrykit/core/internal';
import type { RetryingFetch, RetryingFetchOptions } from '@retrykit/http';
import { createFetch } from '@retrykit/http/internal';
import { isSafeOnIngress } from './ingress-idempotency.js';

/** The options of {@link createIngressFetch}: those of a retrying fetch, and `workflows`. */
export interface IngressFetchOptions extends RetryingFetchOptions {
  /**
   * The workflows whose submissions may be retried, as names or definitions. `[]` will do. A
   * virtual object's `run` handler has the same URL as a submission, and would run twice.
   */
  workflows: readonly (string | { readonly name: string })[];
}

const ATTEMPT_HEADER = 'x-restateclient-retry-attempt';

const readWorkflows = read.arrayOf((name, workflow) =>
  read.text(name, isObject(workflow) ? workflow.name : workflow),
);

/**
 * Makes a retrying fetch for Restate's ingress, to pass to the official client's `connect` or to
 * use directly. It retries keyed calls, reads and workflow submissions, and buffers responses.
 */
export function createIngressFetch(options: IngressFetchOptions): RetryingFetch {
  const { workflows, isRepeatable, bufferResponse = true, ...rest } = { ...options };
  const names = readWorkflows('workflows (their names or definitions, or [])', workflows);
  if (isRepeatable !== undefined) read.callback('isRepeatable', isRepeatable);
  const settings: RetryingFetchOptions = {
    ...rest,
    bufferResponse,
    // If the client retries too, retry only its first attempt, or the two would multiply.
    isRepeatable: (request) =>
      clientAttempt(request.headers) === 1 &&
      (isRepeatable ? isRepeatable(request) : isSafeOnIngress(request, names)),
  };
  return createFetch(settings, {
    headersOfAttempt: ({ headers }, earlier) => ({
      [ATTEMPT_HEADER]: String(clientAttempt(headers) + earlier),
    }),
  });
}

function clientAttempt(headers: Headers): number {
  return Number(headers.get(ATTEMPT_HEADER)) || 1;
}
