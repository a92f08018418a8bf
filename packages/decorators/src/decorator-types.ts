/** Decorates the methods that return an `R`, under standard and experimental decorators. */
export interface DecoratorOfMethods<R> {
  /** As a standard decorator. */
  <M extends (...args: never) => R>(method: M, context: { readonly kind: 'method' }): M;
  /** Under `experimentalDecorators`. */
  <M extends (...args: never) => R>(
    target: object,
    key: string | symbol,
    descriptor: TypedPropertyDescriptor<M>,
  ): TypedPropertyDescriptor<M>;
}
