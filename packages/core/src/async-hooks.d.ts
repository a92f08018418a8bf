// Declared here, since Node's own types would let any file of core use Node's globals unnoticed.
declare module 'node:async_hooks' {
  export class AsyncLocalStorage<Store> {
    getStore(): Store | undefined;
    run<T>(store: Store, work: () => T): T;
  }
}
