/** A run as it stood when a listener was called. It does not change afterwards. */
export interface RetryState {
  /** The `name` option, or else the operation's own name. */
  readonly operationName: string;
  /** 0 on the first attempt, 1 on the first retry, and so on. */
  readonly retryCount: number;
  /** The failures so far, oldest first: the first one and the latest 99. */
  readonly exceptions: readonly unknown[];
  /** The latest failure, if there was one. */
  readonly lastException: unknown;
  /** The name of the target whose attempt ended last. In `onHedge`, that of the hedge's target. */
  readonly target?: string | undefined;
  /** The run's `key` option, if it has one. */
  readonly key?: string | undefined;
  /** Whether the run has ended in success. */
  readonly successful: boolean;
  /** True if that success is the first item of a stream or Observable, which may yet fail. */
  readonly isStreaming?: boolean | undefined;
  /** Milliseconds since the first attempt began, on a monotonic clock. */
  readonly elapsed: number;
}
