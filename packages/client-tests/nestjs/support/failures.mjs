export const unavailable = () => Object.assign(new Error('Upstream is down'), { status: 503 });

/** A function that fails with a 503 that many times, and then gives `done`. It counts its `calls`. */
export function failing(times) {
  async function work() {
    if (++work.calls <= times) throw unavailable();
    return 'done';
  }
  return Object.assign(work, { calls: 0 });
}
