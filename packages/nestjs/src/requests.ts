import type { IncomingMessage, ServerResponse } from 'node:http';
import { GRACE_PERIOD, GracePeriod } from '@retrykit/core/internal';
import { flagExhaustion } from './exhaustion.js';
import { scopeOptionsOf, type ModuleSettings } from './options.js';
import { RequestScope } from './request-scope.js';

const scopes = new WeakMap<object, RequestScope>();

/** The scope of Node's request, or of Fastify's. */
export function scopeOf(request: { raw?: object }): RequestScope | undefined {
  return scopes.get(request.raw ?? request);
}

/** The HTTP requests of one app: it gives each a scope, and ends their retries at shutdown. */
export class Requests {
  readonly #settings: ModuleSettings;
  readonly #gracePeriod = new GracePeriod();
  readonly #openResponses = new Set<ServerResponse>();
  #endGracePeriod: (() => void) | undefined;

  constructor(settings: ModuleSettings) {
    this.#settings = settings;
  }

  readonly middleware = (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ): void => {
    const options = scopeOptionsOf(this.#settings, request, response);
    const scope = new RequestScope({ ...options, ...{ [GRACE_PERIOD]: this.#gracePeriod } });
    scopes.set(request, scope);
    this.#untilClosed(response, scope.hold());
    if (options.retryNested === false) flagExhaustion(response, scope);
    // Middleware may call `next` from a request's event, which has no async context of its own.
    const emit = request.emit.bind(request);
    request.emit = (...args: Parameters<typeof emit>) => scope.enter(() => emit(...args));
    scope.enter(next);
  };

  /** Ends the waits that would outlast the grace period, and all retries once that is over. */
  beginShutdown(): void {
    this.#endGracePeriod ??= this.#gracePeriod.start(this.#settings.shutdownGrace ?? 10_000);
    for (const response of this.#openResponses) closeAfter(response);
  }

  /** The server has closed, so no retry can help a client any more. */
  endShutdown(): void {
    this.#endGracePeriod?.();
  }

  #untilClosed(response: ServerResponse, onClose: () => void): void {
    const close = (): void => {
      if (this.#openResponses.delete(response)) onClose();
    };
    this.#openResponses.add(response);
    response.once('finish', close).once('close', close);
    if (this.#endGracePeriod) closeAfter(response);
    // The client may have left during an earlier middleware.
    if (response.destroyed) close();
  }
}

/** A closing server would wait for the connection until its keep-alive time is up. */
function closeAfter(response: ServerResponse): void {
  response.shouldKeepAlive = false;
}
