import {
  CallArguments,
  extendPlan,
  read,
  runStream,
  type Attempt,
  type Plan,
  type Work,
} from '@retrykit/core/internal';
import { callDuring, type MethodAttempt } from './current-attempt.js';
import { qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';
import { isRetriedObservable } from './result-kinds.js';
import type { RetrySetup } from './retryable-options.js';

/** One call of a decorated method. */
export class MethodCall implements Work {
  readonly isMethod = true;
  readonly allowsFastPath = true;
  readonly isDeferred = isRetriedObservable;
  readonly plan: Plan;
  readonly args: CallArguments;
  /** The attempt that called the method last, until `recover` takes over. */
  latest: Attempt | undefined;

  readonly #method: Method;
  readonly #key: MethodKey;
  readonly #receiver: unknown;

  constructor(
    method: Method,
    key: MethodKey,
    setup: RetrySetup,
    receiver: unknown,
    args: unknown[],
  ) {
    this.plan =
      (setup.recover ?? setup.keyOf ?? setup.costOf)
        ? planCall(setup, receiver, args, this)
        : setup.getPlan();
    this.args = new CallArguments(args);
    this.#method = method;
    this.#key = key;
    this.#receiver = receiver;
  }

  /** Calls the method, as this attempt. */
  attempt(attempt: Attempt): unknown {
    this.latest = attempt;
    const args = this.args.forAttempt(attempt);
    return callDuring(this.#describe(attempt, args), this.#method, this.#receiver, args);
  }

  /** The same work, with its attempts made in another way. */
  madeBy(attempt: Work['attempt'], begunAt?: Work['begunAt']): Work {
    const { isMethod, allowsFastPath, isDeferred, args } = this;
    return { isMethod, allowsFastPath, isDeferred, args, attempt, begunAt };
  }

  /** The same work, except that its first attempt uses what the method has already returned. */
  startingWith(result: unknown): Work {
    let first = this.latest && { result, maker: this.latest };
    return this.madeBy(
      (attempt) => {
        if (!first) return this.attempt(attempt);
        const { result: source, maker } = first;
        first = undefined;
        attempt.continueFrom(maker);
        return source;
      },
      () => first?.maker.candidate?.name,
    );
  }

  /** Streams the items of the generator that each attempt of the work gives. */
  stream(work: Work = this): AsyncGenerator {
    return runStream(
      this.plan,
      this.madeBy(
        (attempt) =>
          startDuring(
            this.#describe(attempt, this.args.values),
            work.attempt(attempt) as AsyncGenerator,
          ),
        work.begunAt,
      ),
    );
  }

  /** The error for a method that has turned out not to suit the decorator. */
  misuse(problem: string): Error {
    return misuse('Retryable', qualifiedName(this.#receiver, this.#key), problem);
  }

  #describe({ context }: Attempt, args: unknown[]): MethodAttempt {
    return { context, key: this.#key, receiver: this.#receiver, args };
  }
}

function planCall(
  { getPlan, recover, keyOf, costOf }: RetrySetup,
  receiver: unknown,
  args: unknown[],
  call: MethodCall,
): Plan {
  const key = keyOf?.apply(receiver, args) ?? undefined;
  const cost = costOf?.apply(receiver, args) ?? undefined;
  return extendPlan(getPlan(), {
    cost: cost === undefined ? cost : read.coreOptions.cost('What cost returns', cost),
    key: key === undefined ? key : read.key('What key returns', key),
    recover:
      recover &&
      ((error) => {
        call.latest = undefined;
        return recover.call(receiver, error, ...args);
      }),
  });
}

/** A generator's body starts at its first `next`, so that is when the attempt must be current. */
function startDuring(attempt: MethodAttempt, items: AsyncGenerator): AsyncIterable<unknown> {
  const iterator: AsyncIterator<unknown> = {
    next() {
      iterator.next = (sent) => items.next(sent);
      return callDuring(attempt, items.next as Method, items, []) as ReturnType<typeof items.next>;
    },
    return: items.return && (() => items.return(undefined)),
  };
  return { [Symbol.asyncIterator]: () => iterator };
}
