import { errorsIn } from '../failures/causes.js';
import { isTransient } from '../failures/classify.js';
import { statusOf } from '../failures/fields.js';
import { fits } from '../failures/verdict.js';
import { propertyOf } from '../options/objects.js';

/** A write that lost to another, or whose data is not allowed. The database itself is well. */
const CONFLICTS = [
  // SQL states
  /^(40001|40P01|55P03|2[23][\dA-Z]{3})$/,
  // MySQL and SQLite
  /^(ER_(LOCK_DEADLOCK|LOCK_WAIT_TIMEOUT|CHECKREAD)|SQLITE_(BUSY|LOCKED|CONSTRAINT)\w*)$/,
  /^(database (table )?is locked$|[A-Z ]+ constraint failed)/,
  // Prisma and MongoDB
  /^(P20(02|03|04|11|14|34)|\w+ConstraintViolation|(Transaction)?WriteConflict|DuplicateKey)$/,
  /^E11000 /,
];

/** A breaker's default test: whether an error says that the service is sick. Unknown ones do. */
export function showsSickness(error: unknown, isTurnedDown: boolean): boolean {
  const errors = errorsIn(error);
  const status = errors.map(statusOf).find(Boolean) ?? 0;
  // AWS throttles with a 400.
  const isOverload = status === 408 || status === 429 || (status === 400 && isTransient(error));
  if (status >= 400 && status < 500 && !isOverload) return false;
  if (errors.some(isConflict)) return false;
  return !isTurnedDown || isTransient(error);
}

function isConflict(error: object): boolean {
  return fits(error, CONFLICTS, [propertyOf(error, 'kind'), propertyOf(error, 'codeName')]);
}
