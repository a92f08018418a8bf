import type { DurationInput, NumberInput, RetryListener, RetryOptions } from '@retrykit/core';
import { read, type OptionsRead } from '@retrykit/core/internal';

/** The options of `retryDurably`. */
export interface DurableOptions extends Pick<RetryOptions, 'onRetry'> {
  /** Told what happens in the run. A replay calls none of them again. */
  listeners?: readonly RetryListener[] | undefined;
  /** Fails an attempt that lasts this long with `AttemptTimeoutError`. Default: no limit. */
  attemptTimeout?: DurationInput | undefined;
  /** The largest result, as JSON, that the server takes. Default: 32 MiB, less 4 KiB. */
  maxResultBytes?: NumberInput | undefined;
}

/** How each of the {@link DurableOptions} is checked. */
export const DURABLE_READERS = {
  onRetry: read.coreOptions.onRetry,
  listeners: read.coreOptions.listeners,
  attemptTimeout: read.coreOptions.attemptTimeout,
  maxResultBytes: read.positiveCount,
};

/** Options that have been checked, with the run's name and the source of its key. */
export interface DurableSettings extends OptionsRead<typeof DURABLE_READERS> {
  readonly name: string;
  readonly createKey: () => string;
}
