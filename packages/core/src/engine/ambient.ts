import { Link } from './link.js';

/** As much of `AsyncLocalStorage` as carries a link across an `await`. */
export interface LinkStorage {
  getStore(): Link | undefined;
  run<T, A>(link: Link | undefined, work: (argument: A) => T, argument: A): T;
}

// None until the first scope opens, so that a process without scopes pays nothing for them.
let storage: LinkStorage | undefined;

/** Has scopes kept in this storage from now on. */
export function useStorage(chosen: LinkStorage): void {
  storage = chosen;
}

/** The nearest open attempt or scope that the calling code is in. */
export function ambientLink(): Link | undefined {
  const link = storage?.getStore();
  return link && nearestOpen(link);
}

function nearestOpen(link: Link): Link | undefined {
  return Link.openAround([link])[0];
}

/** Calls `work` with this link as the ambient one, for all that it starts. */
export function within<T, A>(link: Link | undefined, work: (argument: A) => T, argument: A): T {
  return storage ? storage.run(link, work, argument) : work(argument);
}
