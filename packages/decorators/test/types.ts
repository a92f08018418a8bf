// Compiled, never run, once in each decorator flavour.

import {
  ConcurrencyLimiter,
  onTransientErrors,
  retry,
  retryOperator,
  retryBatch,
  RetryPolicy,
  RetryRegistry,
  RetryTemplate,
  type RetryContext,
} from '@retrykit/core';
import { ConcurrencyLimit, Retryable, type RetryableOptions } from '@retrykit/decorators';
import { of, type Observable } from 'rxjs';

type Equal<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Expect<T extends true> = T;

@Retryable({ maxRetries: 1 })
export class Client {
  config = { retry: { maxRetries: 2 } };

  private constructor(readonly url: string) {}

  @Retryable()
  @ConcurrencyLimit(2, { policy: 'reject' })
  async page(id: string, limit = 10): Promise<string[]> {
    return [id.repeat(limit)];
  }

  @Retryable((self: Client) => self.config.retry)
  @ConcurrencyLimit(new ConcurrencyLimiter(1))
  generic<T>(value: T): Promise<T> {
    return Promise.resolve(value);
  }

  @Retryable({
    policy: RetryPolicy.withDefaults(),
    retryIfResult: (result: string) => result === '',
    recover(this: Client, _error: unknown, id: string) {
      return this.url + id;
    },
  })
  async recovered(this: Client, id: string): Promise<string> {
    return id;
  }

  @Retryable({ ...onTransientErrors, recover: () => of(0), key: (id: string) => id })
  observed(_id: string): Observable<number> {
    return of(1).pipe(retryOperator({ maxRetries: 1 }));
  }

  @Retryable({ recover: async (_error, id) => ({ state: 'stale', rows: [], id }) })
  async literal(id: string): Promise<{ state: 'fresh' | 'stale'; rows: string[]; id: unknown }> {
    return { state: 'fresh', rows: [], id };
  }

  @Retryable({
    recover: (error: Error) => Promise.reject(error),
    policy: RetryPolicy.withDefaults(),
    timeout: 5,
  })
  async rethrown(_id: string): Promise<number> {
    return 1;
  }

  @Retryable({ recover: () => 'ignored' })
  async nothing(): Promise<void> {}

  @Retryable({} as RetryableOptions)
  async configured(): Promise<number> {
    return 1;
  }

  overloaded(id: string): Promise<string>;
  overloaded(id: number): Promise<number>;
  @Retryable()
  async overloaded(id: unknown): Promise<unknown> {
    return id;
  }

  @Retryable({ recover: () => [0] })
  static async *items(): AsyncGenerator<number> {
    yield 1;
  }

  @Retryable({ sync: true })
  read(): number {
    return 1;
  }

  @Retryable((self: Client) => ({ ...self.config.retry, sync: true }))
  readAsConfigured(): number {
    return 1;
  }
}

@Retryable((self: Base) => self.options)
export abstract class Base {
  options = {};
}

export class Store<T> {
  @Retryable({ recover: () => undefined })
  async find(): Promise<T | undefined> {
    return undefined;
  }

  @Retryable({ sync: true })
  read(value: T): T {
    return value;
  }

  @Retryable({ recover: () => of({ state: 'stale' }) })
  watch(): Observable<{ state: 'fresh' | 'stale' }> {
    return of();
  }
}

export type Signatures = [
  Expect<Equal<Client['page'], (id: string, limit?: number) => Promise<string[]>>>,
  Expect<Equal<Client['generic'], <T>(value: T) => Promise<T>>>,
  Expect<Equal<Client['read'], () => number>>,
  Expect<Equal<typeof Client.items, () => AsyncGenerator<number>>>,
];

export class Misuse {
  // @ts-expect-error A synchronous method needs sync: true.
  @Retryable()
  synchronous(): number {
    return 1;
  }

  // @ts-expect-error So does one that is only sometimes synchronous.
  @Retryable({ sync: false })
  either(): number | Promise<number> {
    return 1;
  }

  // @ts-expect-error A field is no method.
  @Retryable()
  field = async (): Promise<void> => {};

  // @ts-expect-error Nor is a getter.
  @Retryable()
  get getter(): Promise<void> {
    return Promise.resolve();
  }

  // @ts-expect-error The parentheses are missing.
  @Retryable
  async bare(): Promise<void> {}

  // @ts-expect-error There is no such option.
  @Retryable({ maxAttempts: 3 })
  async unknownOption(): Promise<void> {}

  // @ts-expect-error Nor beside one that exists.
  @Retryable({ maxRetries: 1, maxAttempts: 3 })
  async alsoUnknown(): Promise<void> {}

  // @ts-expect-error Only promise methods can be limited.
  @ConcurrencyLimit(1)
  limited(): void {}
}

// @ts-expect-error A class cannot be limited.
@ConcurrencyLimit(1)
export class Limited {}

// Options from configuration, whose type says nothing.
declare const parsed: ReturnType<typeof JSON.parse>;
declare const table: Record<string, typeof parsed>;

@Retryable(parsed)
export class Configured {
  @Retryable({ maxRetries: 1, ...parsed })
  async spread(): Promise<void> {}

  @Retryable(() => parsed)
  async fromInstance(): Promise<void> {}

  @Retryable(table)
  async fromTable(): Promise<void> {}
}

export const spread = retry((context) => {
  const { signal, idempotencyKey } = context;
  // @ts-expect-error -- a spread leaves out the getters
  return [signal, idempotencyKey, { ...context }.retryCount, { ...context }.signal];
});

export const madeByHand: RetryContext = {
  retryCount: 0,
  lastException: undefined,
  target: undefined,
  signal: AbortSignal.abort(),
  idempotencyKey: 'k',
  reportProgress() {},
  reportCost() {},
};

const retries = new RetryRegistry({
  plain: { ...onTransientErrors, attemptTimeout: '1s' },
  policy: RetryPolicy.withDefaults(),
  mirrors: { targets: ['a', 'b'] },
});
export const anyRegistry: RetryRegistry = retries;
export const mirror: Promise<string> = retries.get('mirrors').invoke(({ target }) => target);
export const sent = retryBatch([1], (items) => items, retries.get('plain'), {
  cost: (all) => all.length,
});
// @ts-expect-error: an unknown name
retries.get('paymnt');
// @ts-expect-error: an unknown option
new RetryRegistry({ a: { maxRetrys: 1 } });

export class Named {
  readonly template = retries.get('policy');

  @Retryable(retries.get('mirrors'))
  async plain(): Promise<void> {}

  @Retryable((self: Named) => self.template, { recover: (_error: unknown, id: string) => id })
  async recovered(id: string): Promise<string> {
    return id;
  }

  // @ts-expect-error: recover gives another type
  @Retryable(retries.get('plain'), { recover: () => 1 })
  async wrong(): Promise<string> {
    return '';
  }

  // @ts-expect-error: the preset is no policy
  @Retryable({ ...onTransientErrors, shouldRetry: () => true })
  async mixed(): Promise<void> {}
}

// @ts-expect-error: the preset is no policy
void retry(() => 1, { ...onTransientErrors, shouldRetry: () => true });
// @ts-expect-error: the preset is no policy
new RetryTemplate({ ...onTransientErrors, shouldRetry: () => true });
// @ts-expect-error: nor are any other options
new RetryTemplate({ maxRetries: 1, shouldRetry: () => true });
new RetryTemplate({ shouldRetry: () => true });
