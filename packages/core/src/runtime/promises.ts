/** True for a promise of any realm or library. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === 'function';
}

/** True for a function declared `async`. */
export function isAsyncFunction(value: unknown): boolean {
  return Object.prototype.toString.call(value) === '[object AsyncFunction]';
}

/** Does nothing: the handler for an outcome that has nobody left to hear it. */
export function ignore(): void {}

/** Lets go of a refused promise, so that its rejection is not an unhandled one. */
export function abandon(promise: PromiseLike<unknown>): void {
  // Calling `then` on any other thenable, such as a query builder, would start its work.
  if (Object.prototype.toString.call(promise) === '[object Promise]') promise.then(ignore, ignore);
}

/** Returns the answer of a callback that must not be async. A promise would pass for `true`. */
export function refusePromise<T>(answer: T): T {
  if (!isThenable(answer)) return answer;
  abandon(answer);
  throw new TypeError('it returned a promise, but must answer synchronously');
}

/** Calls an observer, whose throw or rejection goes to `console.error` and changes nothing. */
export function observe(role: string, call: () => unknown): void {
  try {
    const result = call();
    if (isThenable(result)) result.then(undefined, (error) => report(role, error));
  } catch (error) {
    report(role, error);
  }
}

/** Tells of a failure that has no caller to go to. */
export function report(role: string, error: unknown): void {
  console.error(`retrykit: ${role} failed`, error);
}
