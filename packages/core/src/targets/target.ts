/** One of several places that can serve a call: text, or an object with a `name`. */
export type RetryTarget = string | { readonly name: string };

/** What guards, listeners and logs call a target. */
export function nameOfTarget(target: RetryTarget | undefined): string | undefined {
  return typeof target === 'object' ? target.name : target;
}
