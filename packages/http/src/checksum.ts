/** The 32-bit FNV-1a hash of the bytes so far. It finds accidents, and is no defence. */
export class Checksum {
  value = 0x811c9dc5 | 0;

  add(bytes: Uint8Array): void {
    let { value } = this;
    for (let at = 0; at < bytes.length; at++) value = Math.imul(value ^ bytes[at]!, 0x01000193);
    this.value = value;
  }
}
