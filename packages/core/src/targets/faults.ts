// What an error says about the target that it came from.

import { isAccountError } from '../failures/account-errors.js';
import { errorsIn } from '../failures/causes.js';
import { statusOf } from '../failures/fields.js';
import { isCertificateError, networkVerdictOf } from '../failures/network-errors.js';

/** Whether the target cannot serve this caller at all, though another may. */
export function isUnusable(error: unknown): boolean {
  return isAccountError(error) || isCertificateError(error);
}

/** For an error that is not retried: whether the target is working, if the error shows that. */
export function isWorking(error: unknown): boolean | undefined {
  const status = errorsIn(error).map(statusOf).find(Boolean);
  if (status) return status < 500;
  return networkVerdictOf(error) ? false : undefined;
}
