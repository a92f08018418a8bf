// A wrong use is reported through the decorator's return type, which is then the text of the fix.
// Overloads would have the compiler list every one that does not fit.

import type { ObservableLike, RetryPolicy, RetryPolicyOptions } from '@retrykit/core';
import type { RetryableOptions } from './retryable-options.js';

/** What `@Retryable(options)` gives. It fits a class or a method, in both decorator flavours. */
export type RetryDecorator<Options = RetryableOptions> = <
  Target,
  Context = undefined,
  Descriptor = undefined,
>(
  target: Target,
  context?: Context,
  descriptor?: Descriptor,
) => Context extends undefined | { readonly kind: 'class' }
  ? Checked<OptionsProblem<Options>, void>
  : Context extends { readonly kind: 'method' }
    ? Checked<MethodProblem<Target, Options>, Target>
    : Descriptor extends { value?: infer Method }
      ? Checked<MethodProblem<Method, Options>, Descriptor>
      : { error: NotAMethod };

type NotAMethod = 'Only a method or a class can be retried. Move the work into a method';
type Unless<Problem, Otherwise> = [Problem] extends [never] ? Otherwise : Problem;
/** The compiler would show bare text as `string`. */
type Checked<Problem, Fine> = [Problem] extends [never] ? Fine : { error: Problem };
type Is<A, B> = [A] extends [B] ? true : false;

/** Options whose names are not known, as from `JSON.parse`, are left to the checks at run time. */
type IsUntyped<Options> = Is<string, keyof Options>;

type OptionsProblem<Options> =
  IsUntyped<Options> extends true
    ? never
    : Options extends Error
      ? 'Write @Retryable({ includes: [TheError] })'
      : Options extends RetryPolicy
        ? `a policy cannot be combined with ${Exclude<keyof Options & keyof RetryableOptions, 'name'>}. Write { policy, ... }`
        : | `@Retryable has no option ${Exclude<keyof Options, keyof RetryableOptions> & string}`
          | (Options extends { policy: object }
              ? `policy cannot be combined with ${Exclude<GivenIn<Options>, 'timeout'>}. Set that in the policy`
              : never);

type GivenIn<Options> = {
  [Name in keyof RetryPolicyOptions]-?: Options extends Record<Name, NonNullable<unknown>>
    ? Name
    : never;
}[keyof RetryPolicyOptions];

type MethodProblem<Method, Options> = 0 extends 1 & (Method | Options)
  ? never
  : [Method] extends [(...args: infer Args) => infer Result]
    ? Unless<
        OptionsProblem<Options>,
        Unless<KindProblem<Result, Options>, RecoverProblem<Args, Result, Options>>
      >
    : NotAMethod;

type KindProblem<Result, Options> = [Options] extends [{ sync: true }]
  ? never
  : Result[] extends (PromiseLike<unknown> | AsyncIterable<unknown> | ObservableLike)[]
    ? never
    : 'This method is synchronous. Declare it async, or set sync: true';

type RecoverProblem<Args extends unknown[], Result, Options> = Options extends {
  recover: (error: never, ...args: infer Taken) => infer Given;
}
  ? Is<(...args: Taken) => void, (...args: Args) => void> extends false
    ? 'recover must take the error and then the arguments of the method'
    : // Unlike a tuple, an array lets the compiler decide this for a generic result.
      Awaited<Given>[] extends Awaited<Result>[]
      ? never
      : true extends Is<Awaited<Given>, Recovered<Result>> | Is<Awaited<Result>, void>
        ? never
        : 'recover must return what the method returns, and have typed parameters'
  : never;

type Recovered<Result> =
  Result extends AsyncIterable<infer Item>
    ? AsyncIterable<Widened<Item>> | Iterable<Widened<Item>>
    : Awaited<Result> extends ObservableOf<infer Item>
      ? ObservableOf<Widened<Item>>
      : Widened<Awaited<Result>>;

type ObservableOf<Item> = ObservableLike & {
  forEach(next: (item: Item) => void, promise: never): unknown;
};

/** Also what the compiler makes of a `T` that is written out: `'stale'` becomes `string`. */
type Widened<T> =
  | T
  | (T extends string
      ? string
      : T extends number
        ? number
        : T extends boolean
          ? boolean
          : T extends readonly (infer Item)[]
            ? Widened<Item>[]
            : T extends CallableFunction
              ? never
              : { [Key in keyof T]: Widened<T[Key]> });
