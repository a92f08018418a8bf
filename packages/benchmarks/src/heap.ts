/** The bytes in use after a full collection. Needs `--expose-gc`. */
export function liveHeap(): number {
  gc!();
  gc!();
  return process.memoryUsage().heapUsed;
}
