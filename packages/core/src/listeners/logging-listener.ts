import type { RetryListener } from '../api/listener.js';
import { NO_RETRY_ALLOWED } from '../engine/decisions/decide.js';
import { describeError, withoutUrlSecrets } from '../failures/describe-error.js';
import { escapeControls } from '../options/describe.js';
import { hasMethod } from '../options/objects.js';
import { wrongType } from '../options/readers.js';

/** What {@link loggingListener} writes to. `console`, pino and winston all fit. */
export interface RetryLogger {
  /** Takes the line for a retry, a hedge or an abort. */
  warn(line: string): unknown;
  /** Takes the line for a run that gave up. */
  error(line: string): unknown;
}

/**
 * A listener that logs one line per retry, hedge and give-up, by default to the console. A first
 * attempt that is not retryable, such as a 404, is not logged, and nor is one under a cap of 0.
 */
export function loggingListener(logger: RetryLogger = console): RetryListener {
  if (!hasMethod(logger, 'warn') || !hasMethod(logger, 'error')) {
    throw wrongType('logger', 'an object with warn() and error() methods', logger);
  }
  return {
    onBackOff: ({ operationName, retryCount, lastException, target }, delay) =>
      logger.warn(
        `${escapeControls(operationName)} failed on attempt ${retryCount + 1}${at(target)}, ` +
          `retrying in ${Math.round(delay)} ms: ${describeError(lastException)}`,
      ),
    onHedge: ({ operationName, retryCount, target }) =>
      logger.warn(
        `${escapeControls(operationName)} is slow on attempt ${retryCount + 1}, hedging${at(target)}`,
      ),
    onRetryPolicyInterruption: (_state, exception) => logger.warn(exception.message),
    onRetryPolicyTimeout: (_state, exception) => logger.error(exception.message),
    onRetryPolicyExhaustion: (_state, { reason, retryCount, explanation, message }) =>
      explanation !== NO_RETRY_ALLOWED.explanation &&
      (reason !== 'not-retryable' || retryCount > 0 || explanation) &&
      logger.error(message),
  };
}

function at(target: string | undefined): string {
  return target === undefined ? '' : ` at ${escapeControls(withoutUrlSecrets(target))}`;
}
