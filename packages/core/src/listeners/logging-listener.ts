import type { RetryException } from '../api/errors.js';
import type { RetryListener } from '../api/listener.js';
import type { RetryState } from '../api/state.js';
import { stopsByException } from '../engine/decisions/stop.js';
import { codeOf, describeError, withoutUrlSecrets } from '../failures/describe-error.js';
import { escapeControls } from '../options/describe.js';
import { hasMethod } from '../options/objects.js';
import { readOptions } from '../options/read-options.js';
import { readBoolean, wrongType } from '../options/readers.js';

/** What {@link loggingListener} writes to. `console`, pino and winston all fit. */
export interface RetryLogger {
  /** Takes the line for a first attempt that is not retried, such as a 404. */
  debug?(line: string): unknown;
  /** Takes the line for a retry, a hedge or an abort. */
  warn(line: string): unknown;
  /** Takes the line for a run that gave up. */
  error(line: string): unknown;
}

/** The options of {@link loggingListener}. */
export interface LoggingOptions {
  /**
   * True passes an object before each line, as pino takes it. That has the `operation`, `attempt`,
   * `delay`, `reason`, `target`, `key` and `code` that apply. Default: false.
   */
  fields?: boolean | string | undefined;
}

/**
 * A listener that logs one line per retry, hedge and give-up, by default to the console. A first
 * attempt that the policy does not retry goes to `logger.debug`, unless the logger is `console`.
 *
 * @example
 * ```ts
 * addRetryListener(loggingListener());
 * ```
 */
export function loggingListener(
  logger: RetryLogger = console,
  options?: LoggingOptions,
): RetryListener {
  if (!hasMethod(logger, 'warn') || !hasMethod(logger, 'error')) {
    throw wrongType('logger', 'an object with warn() and error() methods', logger);
  }
  const { fields } = readOptions('loggingListener', options, { fields: readBoolean });
  // The console has no levels, and would print every 404.
  const hasDebug = logger !== console && hasMethod(logger, 'debug');

  function log(level: keyof RetryLogger, line: string, state: RetryState, more?: object): unknown {
    if (level === 'debug' && !hasDebug) return undefined;
    return Reflect.apply(
      logger[level]!,
      logger,
      fields ? [{ ...fieldsOf(state), ...more }, line] : [line],
    );
  }

  const logEnd = (state: RetryState, exception: RetryException): unknown =>
    log(levelOf(exception), exception.message, state, { reason: toText(String(exception.reason)) });

  return {
    onBackOff(state, exact) {
      const [delay, error] = [Math.round(exact), describeError(state.lastException)];
      const line = `${subjectOf(state, 'failed')}${at(state)}, retrying in ${delay} ms: ${error}`;
      return log('warn', line, state, { delay });
    },
    onHedge: (state) => log('warn', `${subjectOf(state, 'is slow')}, hedging${at(state)}`, state),
    onRetryPolicyInterruption: logEnd,
    onRetryPolicyTimeout: logEnd,
    onRetryPolicyExhaustion: logEnd,
  };
}

function levelOf(exception: RetryException): keyof RetryLogger {
  const by = stopsByException.get(exception)?.by;
  // Such a call has failed as plain code would, and its caller has the error.
  if (exception.retryCount === 0 && (by === 'policy' || by === 'cap')) return 'debug';
  return exception.reason === 'aborted' ? 'warn' : 'error';
}

function fieldsOf({ operationName, retryCount, target, key, lastException }: RetryState): object {
  const texts = Object.entries({
    operation: operationName,
    target,
    key,
    code: codeOf(lastException),
  });
  const given = texts.flatMap(([name, text]) => (text === undefined ? [] : [[name, toText(text)]]));
  return { ...Object.fromEntries(given), attempt: retryCount + 1 };
}

function subjectOf({ operationName, retryCount }: RetryState, verb: string): string {
  return `${toText(operationName)} ${verb} on attempt ${retryCount + 1}`;
}

function at({ target }: RetryState): string {
  return target === undefined ? '' : ` at ${toText(target)}`;
}

function toText(text: string): string {
  return escapeControls(withoutUrlSecrets(text));
}
