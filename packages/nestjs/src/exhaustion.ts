// Tells the calling service that this one has already retried, so that it need not.

import type { ServerResponse } from 'node:http';
import { EXHAUSTED_HEADER, serverGiveUpOf } from '@retrykit/core/internal';
import type { RequestScope } from './request-scope.js';

const errors = new WeakMap<RequestScope, unknown>();

/** Notes the error that the request is about to be answered with. */
export function noteError(scope: RequestScope, error: unknown): void {
  errors.set(scope, error);
}

/** Adds the header to a 5xx that comes from a run that ran out of retries, here or upstream. */
export function flagExhaustion(response: ServerResponse, scope: RequestScope): void {
  // A filter or handler may choose any status, and Node has no event for that moment.
  const writeHead = response.writeHead.bind(response) as (...args: unknown[]) => ServerResponse;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    const error = errors.get(scope);
    const giveUp = scope.giveUps?.behindFailure(error) ?? serverGiveUpOf(error);
    if (status >= 500 && giveUp === 'ran-out') response.setHeader(EXHAUSTED_HEADER, 'true');
    return writeHead(status, ...rest);
  };
}
