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

/** Decorates a class, or a method that returns a promise or is declared `async *`. */
export interface AsyncRetryDecorator extends DecoratorOfMethods<
  PromiseLike<unknown> | AsyncIterable<unknown>
> {
  /** On a class, in either flavour. */
  (
    target: { readonly prototype: unknown; readonly name: string } & NewableFunction,
    context?: { readonly kind: 'class' },
  ): void;
}
