import { describeError } from '@retrykit/core/internal';

/** The error for a decorator that is used wrongly in that place, such as `Class.method`. */
export function misuse(decorator: string, place: string, problem: unknown): Error {
  const ErrorClass = problem instanceof RangeError ? RangeError : TypeError;
  const prefix = `@${decorator} on ${place}`;
  if (typeof problem === 'string') return new ErrorClass(`${prefix}: ${problem}`);
  const message = problem instanceof Error ? problem.message : describeError(problem);
  return new ErrorClass(`${prefix}: ${message}`, { cause: problem });
}
