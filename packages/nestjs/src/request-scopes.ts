import { scopedLink } from '@retrykit/core/internal';
import { outsideRetryScope, withRetryScope } from '@retrykit/core/scope';
import type { RetryModuleOptions } from './options.js';

/** As much of Node's response as a scope needs. Express and Fastify both hand it to middleware. */
interface ServerResponse {
  readonly destroyed: boolean;
  shouldKeepAlive: boolean;
  once(event: 'close', listener: () => void): unknown;
  setHeader(name: string, value: string): unknown;
  writeHead(status: number, ...rest: unknown[]): unknown;
  end(...args: unknown[]): unknown;
}

/** Opens a scope for each request, which lasts until the app ends the response. */
export class RequestScopes {
  readonly #options: RetryModuleOptions;
  readonly #drains = new Set<AbortController>();
  #isClosing = false;

  constructor(options: RetryModuleOptions) {
    this.#options = options;
  }

  readonly middleware = (_request: unknown, response: ServerResponse, next: () => void): void => {
    const drain = new AbortController();
    // The client may have left during an earlier middleware.
    if (this.#isClosing || response.destroyed) drain.abort();
    else this.#drains.add(drain);
    response.once('close', () => {
      if (this.#drains.delete(drain)) drain.abort();
    });
    const options = { ...this.#options, drain: drain.signal, retryNested: false };
    const handle = (): Promise<void> =>
      new Promise((resolve) => {
        this.#watch(response, () => resolve(void this.#drains.delete(drain)));
        next();
      });
    // A request that this app makes to itself in memory is a request of its own all the same.
    void outsideRetryScope(() => withRetryScope(options, handle));
  };

  /** Ends the waits of all requests, and allows them no more retries. */
  drainAll(): void {
    this.#isClosing = true;
    for (const drain of this.#drains) drain.abort();
  }

  #watch(response: ServerResponse, onEnd: () => void): void {
    const scope = scopedLink()!;
    const { writeHead, end } = response;
    response.writeHead = (status, ...rest) => {
      if (status >= 500 && scope.giveUps) response.setHeader('x-should-retry', 'false');
      // A closing server would wait for the connection until its keep-alive time is up.
      if (this.#isClosing) response.shouldKeepAlive = false;
      return writeHead.call(response, status, ...rest);
    };
    // The events of a response do not tell when a handler is done if its client has left.
    response.end = (...args) => {
      onEnd();
      return end.apply(response, args);
    };
  }
}
