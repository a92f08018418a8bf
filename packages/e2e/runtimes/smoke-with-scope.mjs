// The smoke script, and a scope, for the runtimes that have `node:async_hooks`.

import { RetryTemplate } from '@retrykit/core';
import { withRetryScope } from '@retrykit/core/scope';
import { currentAttempt } from '@retrykit/decorators';
import { smoke as smokeEverywhere } from './smoke.mjs';

async function failLater() {
  await new Promise((resolve) => setTimeout(resolve, 1));
  throw currentAttempt().retryCount;
}

export async function smoke(url) {
  const exception = await withRetryScope({ timeout: 500 }, () =>
    new RetryTemplate().execute(failLater),
  ).catch((error) => error);
  return { ...(await smokeEverywhere(url)), scope: `${exception.reason} ${exception.cause}` };
}
