// How an outer run learns that its failure comes from an inner run that gave up.

import { errorsIn } from '../failures/causes.js';
import { headerReader, headersOf } from '../failures/fields.js';
import { isObject } from '../options/objects.js';
import { identitiesOf, Marks, partsOf } from './marks.js';

/** `ran-out` if an inner run used up its retries, `stopped` if a guard or limit ended it sooner. */
export type GiveUpKind = 'ran-out' | 'stopped';

/** The last failures of the runs that gave up after a retry, or that are decorated methods. */
export const giveUpMarks = new Marks();

/** The header with which a service says that it has used up its own retries. */
export const EXHAUSTED_HEADER = 'x-retries-exhausted';

/** Whether the error's response says, in a header, that its server has given up retrying. */
export function serverGiveUpOf(error: unknown): GiveUpKind | undefined {
  const says = (name: string, value: string): boolean =>
    errorsIn(error).some((each) => headerReader(headersOf(each))(name).toLowerCase() === value);
  if (says(EXHAUSTED_HEADER, 'true')) return 'ran-out';
  return says('x-should-retry', 'false') ? 'stopped' : undefined;
}

/** The runs that gave up inside one attempt or scope. */
export class GiveUps {
  readonly #byFailure = new WeakMap<object, GiveUpKind>();
  /** Text or a number cannot be held weakly, so only the latest such failure is kept. */
  #primitive: { readonly failure: unknown; readonly giveUp: GiveUpKind } | undefined;
  /** A fetch that gave up returns its last response, so any later error counts as its failure. */
  #withResponse: GiveUpKind | undefined;

  add(giveUp: GiveUpKind, failures: readonly unknown[], hasReturnedResponse: boolean): void {
    if (hasReturnedResponse) this.#withResponse = giveUp;
    for (const failure of failures) {
      if (!isObject(failure)) this.#primitive = { failure, giveUp };
      for (const key of identitiesOf(failure)) this.#byFailure.set(key, giveUp);
    }
  }

  /** The give-up that this failure of the attempt or scope comes from. */
  behindFailure(error: unknown): GiveUpKind | undefined {
    return this.behindValue(error) ?? this.#withResponse;
  }

  /** The give-up of the run whose last failure is this value or is inside it. */
  behindValue(value: unknown): GiveUpKind | undefined {
    if (this.#primitive && this.#primitive.failure === value) return this.#primitive.giveUp;
    return partsOf(value)
      .map((key) => this.#byFailure.get(key))
      .find(Boolean);
  }
}
