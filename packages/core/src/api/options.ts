import { readSignal } from '../runtime/abort.js';
import { readPositiveBound, type DurationInput } from '../options/duration.js';
import {
  arrayReader,
  readBoolean,
  readFunction,
  readText,
  strategyReader,
  type OptionsRead,
} from '../options/readers.js';
import type { RetryContext } from '../engine/attempt.js';
import type { RetryException } from './errors.js';
import type { RetryGuard } from './guard.js';
import { readListener, type RetryListener } from './listener.js';

/** The options that go in a template's defaults or on a call. `undefined` means the default. */
export interface RetryOptions {
  /** Names the run in messages and telemetry. Default: the operation's own name. */
  name?: string | undefined;
  /** Cancels the run, which rejects with its reason. The template's and the call's both do. */
  signal?: AbortSignal | undefined;
  /** Fails an attempt that lasts this long with `AttemptTimeoutError`. Default: no limit. */
  attemptTimeout?: DurationInput | undefined;
  /** Hear what happens in the run. A call's add to the template's. */
  listeners?: readonly RetryListener[] | undefined;
  /** May refuse an attempt or a retry. A call's add to the template's. */
  guards?: readonly RetryGuard[] | undefined;
  /** False: do not retry an error that an inner run retried and gave up on. Default: true. */
  retryNested?: boolean | undefined;
}

/** The options of one call, whose operation gives a `T` and whose `recover` gives an `R`. */
export interface CallOptions<T = unknown, R = never> extends RetryOptions {
  /** True fails the attempt with `RejectedResultError`, which the policy's filters never block. */
  retryIfResult?: ((result: T) => boolean) | undefined;
  /** Gives the result of a run that gave up, unless it was `aborted` or `not-retryable`. */
  recover?: ((error: unknown, exception: RetryException) => R) | undefined;
}

/** The options of `RetryTemplate.wrap`. */
export interface WrapOptions<T = unknown, R = never> extends CallOptions<T, R> {
  /** True: retry even a call that has used an iterator or stream in its arguments. Default: false. */
  reuseArguments?: boolean | undefined;
}

/** What a stream's operation opens. */
export type StreamSource<T> = AsyncIterable<T> | Iterable<T>;

/** The options of `RetryTemplate.stream`. */
export interface StreamOptions<T, R = never> extends RetryOptions {
  /** Reopens the stream after its last item. Without it, a failure after an item is final. */
  resume?:
    | ((lastItem: T, context: RetryContext) => StreamSource<T> | PromiseLike<StreamSource<T>>)
    | undefined;
  /** Gives the remaining items of a stream that gave up, unless `aborted` or `not-retryable`. */
  recover?:
    | ((
        error: unknown,
        exception: RetryException,
      ) => StreamSource<R> | PromiseLike<StreamSource<R>>)
    | undefined;
}

/** How each of the {@link RetryOptions} is checked. */
export const RETRY_READERS = {
  name: readText,
  signal: readSignal,
  attemptTimeout: readPositiveBound,
  listeners: arrayReader(readListener),
  guards: arrayReader(strategyReader<RetryGuard>('a RetryGuard, with an admit() method', 'admit')),
  retryNested: readBoolean,
};

/** How each of the {@link CallOptions} is checked. */
export const CALL_READERS = {
  ...RETRY_READERS,
  retryIfResult: readFunction<(result: unknown) => boolean>,
  recover: readFunction<(error: unknown, exception: RetryException) => unknown>,
};

/** How each of the {@link WrapOptions} is checked. */
export const WRAP_READERS = { ...CALL_READERS, reuseArguments: readBoolean };

/** How each of the {@link StreamOptions} is checked. */
export const STREAM_READERS = {
  ...RETRY_READERS,
  resume: readFunction<(lastItem: unknown, context: RetryContext) => unknown>,
  recover: CALL_READERS.recover,
};

/** Options of any kind that have been checked. */
export type RunSettings = OptionsRead<typeof WRAP_READERS & typeof STREAM_READERS>;
