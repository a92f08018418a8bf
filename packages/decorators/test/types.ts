// Compiled, never run, once in each decorator flavour.

import { ConcurrencyLimiter, RetryPolicy } from '@retrykit/core';
import { ConcurrencyLimit, Retryable } from '@retrykit/decorators';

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

  overloaded(id: string): Promise<string>;
  overloaded(id: number): Promise<number>;
  @Retryable()
  async overloaded(id: unknown): Promise<unknown> {
    return id;
  }

  @Retryable()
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

  // @ts-expect-error Only promise methods can be limited.
  @ConcurrencyLimit(1)
  limited(): void {}
}

// @ts-expect-error A class cannot be limited.
@ConcurrencyLimit(1)
export class Limited {}
