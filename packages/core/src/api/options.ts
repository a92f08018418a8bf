import type { DurationInput } from '../options/duration.js';
import type { NumberInput } from '../options/readers.js';
import type { TargetPool } from '../targets/target-pool.js';
import type { RetryContext } from './context.js';
import type { RetryException } from './errors.js';
import type { RetryGuard } from './guard.js';
import type { RetryListener } from './listener.js';
import type { RetryTarget } from '../targets/target.js';

/** A hedge as it stood at one moment. */
export interface HedgeSnapshot {
  /** Milliseconds after which an attempt is hedged. Unset until enough attempts are known. */
  readonly after: number | undefined;
  /** How many more hedges it would allow now. */
  readonly remaining: number;
}

/** The options that go in a template's defaults or on a call. One that is unset has its default. */
export interface RetryOptions<Target = RetryTarget | undefined> {
  /** Names the run in messages and telemetry. Default: the operation's own name. */
  name?: string | undefined;
  /** Cancels the run, which rejects with its reason. Both a template's and a call's apply. */
  signal?: AbortSignal | undefined;
  /** Ends waits and allows no more retries, but lets a running attempt finish. */
  drain?: AbortSignal | undefined;
  /** No retry starts this long after the first attempt. Of several, the shortest applies. */
  timeout?: DurationInput | null | undefined;
  /** Fails an attempt that lasts this long with `AttemptTimeoutError`. Default: no limit. */
  attemptTimeout?: DurationInput | null | undefined;
  /**
   * Called before each wait for a retry, and each move to another target. `retryCount` is 1 for the
   * first retry, and `delay` is in milliseconds. It is not awaited, and cannot stop the run.
   */
  onRetry?: ((error: unknown, retry: { retryCount: number; delay: number }) => unknown) | undefined;
  /** Told what happens in the run. Those of a call are added to the template's. */
  listeners?: readonly RetryListener[] | undefined;
  /** Chooses among the guards of `perKey`, such as by tenant. Default: the target or origin. */
  key?: string | number | undefined;
  /** What each attempt takes from a `RateLimiter` that counts cost, such as tokens. Default: 1. */
  cost?: NumberInput | undefined;
  /** May delay or refuse an attempt or a retry. Those of a call are added to the template's. */
  guards?: readonly RetryGuard[] | undefined;
  /** False: do not retry a failure that comes from an inner run that gave up. Default: true. */
  retryNested?: boolean | undefined;
  /**
   * Each attempt gets one of these as `context.target`: the first that is up, and after a failure
   * another. A list is short for a `TargetPool`, which lasts as long as whatever is given the list.
   * Text with commas is a list too.
   */
  targets?: readonly Target[] | TargetPool<Target> | string | undefined;
  /** A `Hedge`, which starts one more attempt beside a slow one. Default: false. */
  hedge?: { snapshot(): HedgeSnapshot } | false | undefined;
}

/** The options of one call, whose operation gives a `T` and whose `recover` gives an `R`. */
export interface CallOptions<
  T = unknown,
  R = never,
  Target = RetryTarget | undefined,
> extends RetryOptions<Target> {
  /** True fails the attempt with `RejectedResultError`, which skips the policy's filters. */
  retryIfResult?: ((result: T) => boolean) | undefined;
  /**
   * Releases a result that came after a timeout or abort, or that `retryIfResult` rejected.
   * Default: closes what can be read only once, such as a `Response` or a readable stream, and
   * nothing else.
   */
  discard?: ((result: T) => unknown) | undefined;
  /** Gives the result of a run that ran out of retries, or whose inner run did. */
  recover?: ((error: unknown, exception: RetryException) => R) | undefined;
}

/** The options of `RetryTemplate.wrap`. */
export interface WrapOptions<T = unknown, R = never> extends CallOptions<T, R> {
  /** True: retry even if an iterator or stream in the arguments was used. Default: false. */
  reuseArguments?: boolean | undefined;
}

/** What a stream's operation opens. */
export type StreamSource<T> = AsyncIterable<T> | Iterable<T>;

/** The options of `RetryTemplate.stream`. */
export interface StreamOptions<
  T,
  R = never,
  Target = RetryTarget | undefined,
> extends RetryOptions<Target> {
  /** Reopens the stream after its last item. Without it, a failure after an item is final. */
  resume?:
    | ((
        lastItem: T,
        context: RetryContext<NoInfer<Target>>,
      ) => StreamSource<T> | PromiseLike<StreamSource<T>>)
    | undefined;
  /**
   * Items before the first that passes this test are held back, up to 1,000, and dropped if the
   * source fails, so that it can still be retried. Default: every item passes.
   */
  commitWhen?: ((item: T) => boolean) | undefined;
  /** Fails a source that is silent for this long with `AttemptTimeoutError`. Default: no limit. */
  idleTimeout?: DurationInput | undefined;
  /** Gives the remaining items of a stream that ran out of retries. */
  recover?:
    | ((
        error: unknown,
        exception: RetryException,
      ) => StreamSource<R> | PromiseLike<StreamSource<R>>)
    | undefined;
}
