// An invocation that spans a deploy must keep its keys, so this may never change.

const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 2n ** 88n + 0x13bn;

/** The UUID (version 8) of an invocation's run, from the 128-bit FNV-1a hash of the two. */
export function deriveKey(invocationId: string, position: number): string {
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(`${position} ${invocationId}`)) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * FNV_PRIME);
  }
  const hex = hash.toString(16).padStart(32, '0');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-');
}
