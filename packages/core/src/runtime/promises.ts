/** True for a promise of any realm or library. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

/** True for a function declared `async`. */
export function isAsyncFunction(value: unknown): boolean {
  return Object.prototype.toString.call(value) === '[object AsyncFunction]';
}

/** Does nothing. */
export function ignore(): void {}

/** Keeps a promise that nobody awaits from causing an unhandled rejection. */
export function ignoreRejection(promise: PromiseLike<unknown>): void {
  // Calling `then` on any other thenable, such as a query builder, would start its work.
  if (Object.prototype.toString.call(promise) === '[object Promise]') promise.then(ignore, ignore);
}

/** Returns a callback's answer, but throws for a promise, which would always count as `true`. */
export function refusePromise<T>(answer: T): T {
  if (!isThenable(answer)) return answer;
  ignoreRejection(answer);
  throw new TypeError('it returned a promise, but must answer synchronously');
}

/** Calls an observer, whose throw or rejection goes to `console.error` and changes nothing. */
export function callObserver(role: string, call: () => unknown): void {
  try {
    const result = call();
    if (isThenable(result)) result.then(undefined, (error) => logFailure(role, error));
  } catch (error) {
    logFailure(role, error);
  }
}

/** Logs a failure that cannot be thrown to any caller. */
export function logFailure(role: string, error: unknown): void {
  console.error(`retrykit: ${role} failed`, error);
}
