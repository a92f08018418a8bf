import { isAccountError } from '../failures/account-errors.js';
import { errorsIn } from '../failures/causes.js';
import { isTransient } from '../failures/classify.js';
import { grpcStatusOf, statusOf } from '../failures/fields.js';
import { isTooLargeForGrpc } from '../failures/service-errors.js';
import { fits } from '../failures/verdict.js';
import { propertyOf } from '../options/objects.js';

/** Write conflicts and invalid data. They do not mean that the database is failing. */
const CONFLICTS = [
  // SQL states
  /^(40001|40P01|55P03|2[23][\dA-Z]{3})$/,
  // MySQL and SQLite
  /^(ER_(LOCK_DEADLOCK|LOCK_WAIT_TIMEOUT|CHECKREAD)|SQLITE_(BUSY|LOCKED|CONSTRAINT)\w*)$/,
  /^(database (table )?is locked$|[A-Z ]+ constraint failed)/,
  // Prisma and MongoDB
  /^(P20(02|03|04|11|14|34)|\w+ConstraintViolation|(Transaction)?WriteConflict|DuplicateKey)$/,
  /^E11000 /,
  // DynamoDB and SQL Server
  /^Transaction(Conflict|Canceled)Exception$|has been chosen as the deadlock victim/,
];

/** Invalid argument, not found, already exists, permission denied, precondition, range, login */
const GRPC_CALLER_ERRORS: readonly unknown[] = [3, 5, 6, 7, 9, 11, 16];

/** A breaker's default test: whether an error says that the service is failing. Unknown ones do. */
export function countsAsFailure(error: unknown, isNotRetryable: boolean): boolean {
  const errors = errorsIn(error);
  const status = errors.map(statusOf).find(Boolean) ?? 0;
  // AWS throttles with a 400, and GitHub with a 403.
  const isThrottled = (status === 400 || status === 403) && isTransient(error);
  const isOverload = status === 408 || (status === 429 && !isAccountError(error)) || isThrottled;
  if (status >= 400 && status < 500 && !isOverload) return false;
  if (errors.some((each) => isConflict(each) || isGrpcCallerError(each))) return false;
  return !isNotRetryable || isTransient(error);
}

function isGrpcCallerError(error: object): boolean {
  return GRPC_CALLER_ERRORS.includes(grpcStatusOf(error)) || isTooLargeForGrpc(error);
}

function isConflict(error: object): boolean {
  return fits(error, CONFLICTS, [propertyOf(error, 'kind'), propertyOf(error, 'codeName')]);
}
