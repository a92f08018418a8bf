import type { Reader } from '../../options/readers.js';

/** What an option declares about itself. */
interface Declaration<T> {
  /**
   * Whether it has any effect on a run whose first attempt succeeds. Unless some option does, that
   * attempt takes the fast path, and the `Run` is made only if it fails.
   */
  readonly needsFullRun: boolean;
  /** Combines a call's value with a template's. Default: it replaces that. */
  merge?(earlier: T, later: T): T;
}

/** An option of a run: its reader, with its declaration. */
export type Option<T> = Reader<T> & Declaration<T>;

/** Declares an option that is checked by this reader. */
export function option<T>(read: Reader<T>, declaration: Declaration<T>): Option<T> {
  return Object.assign((name: string, value: unknown) => read(name, value), read, declaration);
}
