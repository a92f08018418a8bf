import {
  CallArguments,
  extendPlan,
  read,
  runStream,
  type Attempt,
  type Plan,
} from '@retrykit/core/internal';
import { callDuring, type MethodAttempt } from './current-attempt.js';
import { qualifiedName, type Method, type MethodKey } from './method.js';
import { misuse } from './misuse.js';
import type { RetrySetup } from './retryable-options.js';

// In CommonJS each use of a re-export calls a getter, which shows in the cost of a call.
const Arguments = CallArguments;

/** One call of a decorated method. */
export class MethodCall {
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
    this.plan = (setup.recover ?? setup.keyOf) ? planCall(setup, receiver, args, this) : setup.plan;
    this.args = new Arguments(args);
    this.#method = method;
    this.#key = key;
    this.#receiver = receiver;
  }

  /** Calls the method, as this attempt. */
  attempt(context: Attempt): unknown {
    this.latest = context;
    const receiver = this.#receiver;
    const args = this.args.forAttempt(context);
    return callDuring({ context, key: this.#key, receiver, args }, this.#method, receiver, args);
  }

  /** Streams the items of a method that is a generator. `first` is one that it has returned already. */
  stream(first?: AsyncGenerator): AsyncGenerator {
    const open = (context: unknown): unknown => {
      const items = first ?? (this.attempt(context as Attempt) as AsyncGenerator);
      first = undefined;
      const [key, receiver] = [this.#key, this.#receiver];
      return startDuring(
        { context: context as Attempt, key, receiver, args: this.args.values },
        items,
      );
    };
    return runStream(this.plan, open, this.args);
  }

  /** The error for a method that has turned out not to suit the decorator. */
  misuse(problem: string): Error {
    return misuse('Retryable', qualifiedName(this.#receiver, this.#key), problem);
  }
}

function planCall(
  { plan, recover, keyOf }: RetrySetup,
  receiver: unknown,
  args: unknown[],
  call: MethodCall,
): Plan {
  const key = keyOf?.apply(receiver, args) ?? undefined;
  return extendPlan(plan, {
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
