import { errorsIn } from './causes.js';
import { codesOf } from './fields.js';

/** Whether PostgreSQL has refused a statement because an earlier one aborted its transaction. */
export function isInAbortedTransaction(error: unknown): boolean {
  return errorsIn(error).some((each) => codesOf(each).includes('25P02'));
}
