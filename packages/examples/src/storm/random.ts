/** A repeatable stand-in for `Math.random`: the minimal standard generator of Park and Miller. */
export function seededRandom(seed: number): () => number {
  const MODULUS = 2 ** 31 - 1;
  let state = seed;
  return () => (state = (state * 48_271) % MODULUS) / MODULUS;
}
