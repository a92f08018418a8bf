import { NO_CREDIT_ERRORS } from './account-errors.js';
import { errorsIn } from './causes.js';
import {
  MONGODB_ERRORS,
  MYSQL_ERRORS,
  POSTGRESQL_ERRORS,
  PRISMA_ERRORS,
  REDIS_ERRORS,
  SEARCH_ERRORS,
  SQL_SERVER_ERRORS,
  SQLITE_ERRORS,
} from './database-errors.js';
import { grpcStatusOf } from './fields.js';
import { verdictDescribers } from './matchers.js';
import { NETWORK_ERRORS } from './network-errors.js';
import {
  ABORTS,
  AWS_THROTTLING,
  FLAGGED_ERRORS,
  GRPC_ERRORS,
  HTTP_ERRORS,
  MODEL_ERRORS,
  SLACK_ERRORS,
  SMTP_ERRORS,
} from './service-errors.js';
import { isRateLimited } from './throttling.js';
import { fits, verdictOf } from './verdict.js';

// The first table with a matching row decides.
const TABLES = [
  NO_CREDIT_ERRORS,
  SEARCH_ERRORS,
  HTTP_ERRORS,
  GRPC_ERRORS,
  // Before PostgreSQL's, which takes any SQLSTATE of the class 42 for a mistake in the query
  MYSQL_ERRORS,
  POSTGRESQL_ERRORS,
  SQL_SERVER_ERRORS,
  SQLITE_ERRORS,
  PRISMA_ERRORS,
  MONGODB_ERRORS,
  REDIS_ERRORS,
  MODEL_ERRORS,
  SLACK_ERRORS,
  SMTP_ERRORS,
  FLAGGED_ERRORS,
  NETWORK_ERRORS,
  ABORTS,
];

/**
 * Whether the same call may succeed later. It may also have been carried out, so use this for
 * operations that are safe to repeat. False for an error that is not known. Never throws.
 *
 * @example
 * ```ts
 * await retry(() => loadUser('42'), { ...onTransientErrors, includes: [isTransient, 409] });
 * ```
 */
export function isTransient(error: unknown): boolean {
  const verdict = verdictOf(error, TABLES);
  return verdict === 'safe' || verdict === 'transient';
}

/**
 * Whether the error is transient and the call that failed surely had no effect. Use this for a
 * payment or a whole transaction. False for an error that is not known. Never throws.
 *
 * @example
 * ```ts
 * await retry(() => sendPayment('order-7'), { ...onTransientErrors, includes: [isSafeToRepeat] });
 * ```
 */
export function isSafeToRepeat(error: unknown): boolean {
  return verdictOf(error, TABLES) === 'safe';
}

/** The error's verdict, as a sentence. */
function describeVerdict(error: unknown): string {
  const verdict = verdictOf(error, TABLES);
  if (verdict === 'safe') return 'The error is transient, and safe to repeat';
  if (verdict === 'transient') {
    return 'The error is transient, but the call may have been carried out';
  }
  return `The error is not transient${verdict ? '' : ', since it has no known status or code'}`;
}

for (const matcher of [isTransient, isSafeToRepeat]) {
  verdictDescribers.set(matcher, describeVerdict);
}

/** Whether a server refused the call because of a rate limit, and a later one may succeed. */
export function isThrottled(error: unknown): boolean {
  const isRefusal = (each: object): boolean =>
    isRateLimited(each) || grpcStatusOf(each) === 8 || fits(each, AWS_THROTTLING);
  return errorsIn(error).some(isRefusal) && isTransient(error);
}
