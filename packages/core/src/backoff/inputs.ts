// Besides its own progress, a built-in back-off depends only on the numbers that pass through
// `input`: random draws, and numbers derived from the error. Feeding the same numbers again
// rebuilds the progress exactly, which is how a durable run goes on in another process.
//
// They go through a variable, not an argument, because a user's back-off may wrap a built-in one
// and would not pass an argument on. Stored journals hold that one's inputs too.

let intercept: ((read: () => number) => number) | undefined;

/** Takes in a number from outside the back-off. */
export function input(read: () => number): number {
  return intercept ? intercept(read) : read();
}

/** A random number from 0 up to 1. */
export function random(): number {
  return input(Math.random);
}

/** A random delay from `low` to `high`, in whole milliseconds where the range has one. */
export function randomDelay(low: number, high: number): number {
  return Math.min(Math.max(Math.round(low + random() * (high - low)), low), high);
}

/** Runs one synchronous step of a back-off, and takes its inputs from `interceptor`. */
export function withInputs<T>(interceptor: typeof intercept, step: () => T): T {
  const outer = intercept;
  // An input may consult another back-off, whose own inputs are no part of this step.
  intercept = interceptor && ((read) => interceptor(() => withInputs(undefined, read)));
  try {
    return step();
  } finally {
    intercept = outer;
  }
}
