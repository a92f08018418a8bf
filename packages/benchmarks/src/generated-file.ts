const BLOCK = 2 ** 16;

/** Bytes `start` to `end` of an endless file. Each block repeats its number, so no two are alike. */
export function* generate(start: number, end: number): Generator<Buffer> {
  for (let at = start - (start % BLOCK); at < end; at += BLOCK) {
    yield Buffer.alloc(BLOCK, `${at / BLOCK},`).subarray(Math.max(start - at, 0), end - at);
  }
}
