import {
  onTransientErrors,
  retry,
  RetryPolicy,
  RetryRegistry,
  RetryTemplate,
} from '@retrykit/core';
import { Retryable } from '@retrykit/decorators';
import asyncRetry from 'async-retry';
import { ConstantBackoff, handleAll, retry as cockatiel } from 'cockatiel';
import { retry as esToolkit } from 'es-toolkit';
import { backOff } from 'exponential-backoff';
import pRetry from 'p-retry';
import { Retryable as TheirRetryable } from 'typescript-retry-decorator';

export type Operation = () => Promise<unknown>;

/** Sets a library up once, for 3 retries this far apart, and returns the way to call it. */
export type Subject = (
  delay: number,
  signal?: AbortSignal,
) => (operation: Operation) => Promise<unknown>;

const ignore = (): void => {};

export const PEERS = {
  cockatiel(delay) {
    const policy = cockatiel(handleAll, { maxAttempts: 3, backoff: new ConstantBackoff(delay) });
    return (operation) => policy.execute(operation);
  },
  'es-toolkit'(delay, signal) {
    const options = { retries: 3, delay, signal };
    return (operation) => esToolkit(operation, options);
  },
  'p-retry'(minTimeout) {
    const options = { retries: 3, minTimeout, factor: 1 };
    return (operation) => pRetry(operation, options);
  },
  'async-retry'(minTimeout) {
    const options = { retries: 3, minTimeout, factor: 1, randomize: false };
    return (operation) => asyncRetry(operation, options);
  },
  'exponential-backoff'(startingDelay) {
    const options = { numOfAttempts: 4, startingDelay, timeMultiple: 1 };
    return (operation) => backOff(operation, options);
  },
  'typescript-retry-decorator'(delay) {
    class Client {
      @TheirRetryable({ maxAttempts: 3, backOff: delay })
      call(operation: Operation): Promise<unknown> {
        return operation();
      }
    }
    const client = new Client();
    return (operation) => client.call(operation);
  },
} satisfies Record<string, Subject>;

export const SUBJECTS = {
  ...PEERS,
  'bare await': () => (operation) => operation(),
  retrykit(delay, signal) {
    const template = new RetryTemplate(RetryPolicy.from({ delay }), { signal });
    return (operation) => template.execute(operation);
  },
  'retrykit, a named template'(delay) {
    const retries = new RetryRegistry({ api: {} });
    retries.configure({ api: { delay } });
    const template = retries.get('api');
    return (operation) => template.execute(operation);
  },
  'retrykit, retry'(delay) {
    return (operation) => retry(operation, { maxRetries: 3, delay });
  },
  'retrykit, retry with onTransientErrors'() {
    return (operation) => retry(operation, onTransientErrors);
  },
  'retrykit @Retryable'(delay) {
    class Client {
      @Retryable({ delay })
      call(operation: Operation): Promise<unknown> {
        return operation();
      }
    }
    const client = new Client();
    return (operation) => client.call(operation);
  },
  'retrykit, timeout and listener'(delay) {
    const listeners = [{ onRetryableExecution: ignore }];
    const template = new RetryTemplate(RetryPolicy.from({ delay, timeout: '1h' }), { listeners });
    return (operation) => template.execute(operation);
  },
  'cockatiel, listener'(delay) {
    const policy = cockatiel(handleAll, { maxAttempts: 3, backoff: new ConstantBackoff(delay) });
    policy.onSuccess(ignore);
    return (operation) => policy.execute(operation);
  },
} satisfies Record<string, Subject>;

export type SubjectName = keyof typeof SUBJECTS;

export function setUp(name: SubjectName, ...args: Parameters<Subject>): ReturnType<Subject> {
  const subject: Subject = SUBJECTS[name];
  return subject(...args);
}
