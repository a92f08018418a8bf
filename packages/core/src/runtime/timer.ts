/** `setTimeout` fires at once when given more than this. */
const MAX_TIMER_DELAY = 2 ** 31 - 1;

/** Calls back after any number of milliseconds. Returns the function that cancels the timer. */
export function startTimer(millis: number, callback: () => void): () => void {
  if (millis > MAX_TIMER_DELAY) {
    let cancel = startTimer(MAX_TIMER_DELAY, () => {
      cancel = startTimer(millis - MAX_TIMER_DELAY, callback);
    });
    return () => cancel();
  }
  const timer = setTimeout(callback, Math.ceil(millis));
  return () => clearTimeout(timer);
}
