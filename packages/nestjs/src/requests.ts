import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ArgumentsHost } from '@nestjs/common';
import { GRACE_PERIOD, propertyOf, type GracePeriod } from '@retrykit/core/internal';
import { flagExhaustion } from './exhaustion.js';
import { scopeOptionsOf, type ModuleSettings } from './options.js';
import { RequestScope } from './request-scope.js';

const scopes = new WeakMap<object, RequestScope>();

/** The scope of the HTTP request that a handler or resolver is serving. */
export function scopeOf(host: ArgumentsHost): RequestScope | undefined {
  const type = host.getType<string>();
  if (type !== 'http' && type !== 'graphql') return undefined;
  // A resolver's third argument is its context.
  const request =
    type === 'http' ? host.getArgByIndex(0) : propertyOf(host.getArgByIndex(2), 'req');
  // Fastify's request holds Node's.
  return scopes.get(Object(propertyOf(request, 'raw') ?? request));
}

/** The HTTP requests of one app. It gives each a scope. */
export class Requests {
  readonly #settings: ModuleSettings;
  readonly #gracePeriod: GracePeriod;
  readonly #openResponses = new Set<ServerResponse>();
  #isClosing = false;

  constructor(settings: ModuleSettings, gracePeriod: GracePeriod) {
    this.#settings = settings;
    this.#gracePeriod = gracePeriod;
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

  /** From now on, each connection closes after its response. */
  beginShutdown(): void {
    this.#isClosing = true;
    for (const response of this.#openResponses) closeAfter(response);
  }

  #untilClosed(response: ServerResponse, onClose: () => void): void {
    const close = (): void => {
      if (this.#openResponses.delete(response)) onClose();
    };
    this.#openResponses.add(response);
    response.once('finish', close).once('close', close);
    if (this.#isClosing) closeAfter(response);
    // The client may have left during an earlier middleware.
    if (response.destroyed) close();
  }
}

/** A closing server would wait for the connection until its keep-alive time is up. */
function closeAfter(response: ServerResponse): void {
  response.shouldKeepAlive = false;
}
