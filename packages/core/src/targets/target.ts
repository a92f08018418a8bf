/** One of several places that can serve a call: text, a `URL`, or an object with a `name`. */
export type RetryTarget = string | URL | { readonly name: string };

/** What guards, listeners and logs call a target. */
export function nameOfTarget(target: RetryTarget | undefined): string | undefined {
  // A URL's credentials and query may be secret.
  if (target instanceof URL) return `${target.protocol}//${target.host}${target.pathname}`;
  return typeof target === 'object' ? target.name : target;
}
