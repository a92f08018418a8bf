import { PassThrough } from 'node:stream';
import { CircuitBreaker } from '@retrykit/core';
import {
  abortListeners,
  collect,
  hang,
  IoError,
  recorder,
  settle,
  templateOf,
  useFakeClock,
  wait,
} from '@retrykit/test-support';

useFakeClock();

const broken = new IoError('broken');

/** A hand-made source whose reads give these values in turn, and which counts its closings. */
function sourceOf(...reads) {
  const source = {
    closed: 0,
    [Symbol.asyncIterator]: () => source,
    next: async () => {
      if (reads.length === 0) return { done: true };
      const value = await reads.shift();
      if (value instanceof Error) throw value;
      return { value, done: false };
    },
    return: async () => ({ done: true, value: source.closed++ }),
  };
  return source;
}

test('opens nothing until it is read, and passes on an empty source', async () => {
  const open = jest.fn(async () => []);
  const items = templateOf().stream(open);
  expect(open).not.toHaveBeenCalled();
  expect(await collect(items)).toEqual([]);
});

test('is not reopened after an item, so none repeats', async () => {
  const [open, listener, seen] = [jest.fn(() => sourceOf(1, broken)), recorder(), []];
  const read = async () => {
    for await (const item of templateOf().stream(open, {
      listeners: [listener],
      recover: () => [9],
    })) {
      seen.push(item);
    }
  };
  expect(await settle(read())).toEqual({ error: broken, at: 0 });
  expect([seen, open.mock.calls.length]).toEqual([[1], 1]);
  expect(listener.calls.at(-1).rest[0]).toMatchObject({ reason: 'not-retryable', cause: broken });
});

test('resumes after the last item, and each item resets the back-off and the timeout', async () => {
  const sources = [sourceOf(broken), sourceOf(2, 3, broken), sourceOf(broken), sourceOf(4)];
  const calls = [];
  const resume = (last, { retryCount }) => {
    calls.push([last, retryCount, performance.now()]);
    return sources.shift();
  };
  const template = templateOf({ delay: 10, multiplier: 2, maxRetries: 2, timeout: 35 });
  const { value } = await settle(
    collect(template.stream(() => sourceOf(undefined, broken), { resume })),
  );
  expect(value).toEqual([undefined, 2, 3, 4]);
  expect(calls).toEqual([
    [undefined, 1, 10],
    [undefined, 2, 30],
    [3, 1, 40],
    [3, 2, 60],
  ]);
});

test('resumes only what the policy accepts, and only so often', async () => {
  const resume = jest.fn(() => sourceOf(broken));
  const read = (policy) =>
    settle(collect(templateOf(policy).stream(() => sourceOf(1, broken), { resume })));
  expect((await read({ excludes: [IoError] })).error).toBe(broken);
  expect(resume).not.toHaveBeenCalled();
  expect((await read({})).error).toBe(broken);
  expect(resume).toHaveBeenCalledTimes(3);
});

test('closes the source when the loop is left early, and not when it ends or fails', async () => {
  const [left, ended, failed] = [sourceOf(1, 2), sourceOf(1), sourceOf(1, broken)];
  const { signal } = new AbortController();
  const template = templateOf({}, { signal });
  for await (const item of template.stream(() => left)) if (item === 1) break;
  await collect(template.stream(() => ended));
  await settle(collect(template.stream(() => failed)));
  expect([left.closed, ended.closed, failed.closed]).toEqual([1, 0, 0]);
  expect(abortListeners(signal)).toBe(0);
});

test('does not retry an error that the consumer throws into it', async () => {
  const [source, resume] = [sourceOf(1, 2), jest.fn()];
  const items = templateOf().stream(() => source, { resume });
  await items.next();
  await expect(items.throw(broken)).rejects.toBe(broken);
  expect([source.closed, resume.mock.calls.length]).toEqual([1, 0]);
});

test('passes values both ways, as a generator does', async () => {
  const items = templateOf().stream(async function* () {
    return `got ${yield 'first'}`;
  });
  expect(await items.next()).toEqual({ value: 'first', done: false });
  expect(await items.next('reply')).toEqual({ value: 'got reply', done: true });
});

test('attemptTimeout lasts until the first item, and closes a source that missed it', async () => {
  const [stalled, late] = [sourceOf(hang()), sourceOf('never read')];
  const opens = [
    () => stalled,
    () => wait(150).then(() => late),
    () =>
      sourceOf(
        1,
        wait(900).then(() => 2),
      ),
  ];
  const items = templateOf({ delay: 0 }).stream(() => opens.shift()(), { attemptTimeout: 100 });
  expect((await settle(collect(items))).value).toEqual([1, 2]);
  expect([stalled.closed, late.closed]).toEqual([1, 1]);
});

test('destroys a Node stream that missed attemptTimeout', async () => {
  const source = new PassThrough();
  await settle(collect(templateOf({ maxRetries: 0 }).stream(() => source, { attemptTimeout: 5 })));
  expect(source.destroyed).toBe(true);
});

test.each(['during a read', 'between reads', 'in a success listener'])(
  'an abort %s closes the source and is not resumed',
  async (when) => {
    const [controller, source, resume] = [new AbortController(), sourceOf(1, hang()), jest.fn()];
    const abort = () => controller.abort('stop');
    const open = jest.fn(() => source);
    const listeners = when === 'in a success listener' ? [{ onRetryableExecution: abort }] : [];
    const items = templateOf().stream(open, { signal: controller.signal, resume, listeners });
    const read = async () => {
      for await (const item of items) if (item && when === 'between reads') abort();
    };
    const outcome = settle(read());
    if (when === 'during a read') setTimeout(abort, 5);
    expect((await outcome).error).toBe('stop');
    expect([source.closed, resume.mock.calls.length]).toEqual([1, 0]);
    expect(open.mock.calls[0][0].signal.reason).toBe('stop');
    expect(abortListeners(controller.signal)).toBe(0);
  },
);

test('refuses a source or a recovery that is not iterable', async () => {
  const open = jest.fn(() => 'text');
  await expect(collect(templateOf().stream(open))).rejects.toThrow(
    'The source of a stream must be an async iterable, but got "text"',
  );
  expect(open).toHaveBeenCalledTimes(1);
  const { error } = await settle(
    collect(templateOf().stream(() => sourceOf(broken), { recover: () => 5 })),
  );
  expect(error.message).toMatch(
    /^The stream’s recover failed: .*result must be an iterable.*got 5/,
  );
  expect(error.cause).toBe(broken);
});

test('cancels a web stream that missed attemptTimeout, or that is left early', async () => {
  const cancel = jest.fn();
  const template = templateOf({ maxRetries: 0 }, { attemptTimeout: 5 });
  await settle(collect(template.stream(() => new ReadableStream({ cancel }))));
  expect(cancel).toHaveBeenCalledTimes(1);
  const start = (controller) => controller.enqueue('item');
  for await (const item of template.stream(() => new ReadableStream({ start, cancel }))) {
    if (item === 'item') break;
  }
  expect(cancel).toHaveBeenCalledTimes(2);
});

test('recovered items obey an abort, and their failure is not resumed', async () => {
  const [controller, spare, resume] = [new AbortController(), sourceOf(1, 2), jest.fn()];
  const recovering = (source, signal?) =>
    templateOf({ maxRetries: 1 }).stream(() => sourceOf(broken), {
      recover: () => source,
      signal,
      resume,
    });
  const read = async () => {
    for await (const item of recovering(spare, controller.signal)) controller.abort(item);
  };
  expect([(await settle(read())).error, spare.closed]).toEqual([1, 1]);
  expect((await settle(collect(recovering(sourceOf(1, broken))))).error).toBe(broken);
  expect(resume).not.toHaveBeenCalled();
});

test('can be left early when its source has no way to close', async () => {
  const items = templateOf().stream(() => [1, 2]);
  await items.next();
  expect(await items.return('left')).toEqual({ done: true, value: 'left' });
});

describe('a source that the operation gives again after it failed', () => {
  async function* generator() {
    throw broken;
  }
  const errored = () => new ReadableStream({ pull: (controller) => controller.error(broken) });

  test.each([generator, errored])('fails with its own error (%p)', async (make) => {
    const source = make();
    expect((await settle(collect(templateOf().stream(() => source)))).error).toBe(broken);
  });

  test('does not pass for complete on a resume, or after a timeout', async () => {
    const halfway = (async function* () {
      yield* sourceOf(1, broken);
    })();
    const resumed = templateOf().stream(() => halfway, { resume: () => halfway });
    expect((await settle(collect(resumed))).error).toBe(broken);
    const stalled = new ReadableStream();
    const timed = templateOf().stream(() => stalled, { attemptTimeout: 5 });
    expect((await settle(collect(timed))).error.name).toBe('AttemptTimeoutError');
  });

  test('is read on if it has more to give', async () => {
    const cursor = sourceOf(broken, 1, 2);
    expect((await settle(collect(templateOf().stream(() => cursor)))).value).toEqual([1, 2]);
  });
});

test.each([
  ['waiting to retry', () => sourceOf(broken)],
  ['waiting for its first item', () => sourceOf(hang())],
])('leaving a stream that is %s ends it at once', async (_phase, make) => {
  const open = jest.fn(make);
  const items = templateOf().stream(open);
  const read = items.next();
  await jest.advanceTimersByTimeAsync(10);
  expect(await settle(Promise.all([read, items.return('left')]))).toEqual({
    value: [{ done: true }, { done: true, value: 'left' }],
    at: 10,
  });
  expect(open).toHaveBeenCalledTimes(1);
});

test('throwing into a stream whose read has stalled closes the source', async () => {
  const source = sourceOf(1, hang());
  const items = templateOf().stream(() => source);
  await items.next();
  const read = items.next();
  await expect(items.throw(broken)).rejects.toBe(broken);
  expect([(await read).done, source.closed]).toEqual([true, 1]);
});

test('a stream that breaks after each item opens a breaker', async () => {
  const [breaker, open] = [new CircuitBreaker(), jest.fn(() => sourceOf(1, broken))];
  const items = templateOf().stream(open, { resume: open, guards: [breaker] });
  const read = async () => {
    for await (const item of items) if (item && open.mock.calls.length === 200) break;
  };
  expect((await settle(read())).error).toBe(broken);
  expect([breaker.state, open.mock.calls.length]).toEqual(['open', 10]);
});

describe('commitWhen', () => {
  const commitWhen = Boolean;
  const read = (sources, options?) => {
    const open = () => sources.shift();
    return settle(
      collect(templateOf({ maxRetries: 1 }).stream(open, { commitWhen, ...options?.(open) })),
    );
  };

  test('holds earlier items back, and drops them on a retry', async () =>
    expect((await read([sourceOf('', broken), sourceOf(0, 'a', '', 'b')])).value).toEqual([
      0,
      'a',
      '',
      'b',
    ]));

  test('gives them all the same if the source ends', async () =>
    expect((await read([sourceOf('', '')])).value).toEqual(['', '']));

  test.each([
    [999, { value: ['a'] }],
    [1000, { error: broken }],
  ])('after %d held items, a failure gives %j', async (count, outcome) =>
    expect(await read([sourceOf(...Array(count).fill(''), broken), sourceOf('a')])).toMatchObject(
      outcome,
    ),
  );

  test('counts them as no progress after a resume', async () => {
    const sources = [sourceOf('a', broken), sourceOf('', broken), sourceOf('b')];
    expect([(await read(sources, (resume) => ({ resume }))).error, sources.length]).toEqual([
      broken,
      1,
    ]);
  });

  test('is what attemptTimeout lasts until', async () =>
    expect(
      (await read([sourceOf('', hang()), sourceOf('a')], () => ({ attemptTimeout: 5 }))).value,
    ).toEqual(['a']));

  test('ends the stream if it breaks, and closes the source', async () => {
    const source = sourceOf('', 'a');
    const { error } = await read([source], () => ({ commitWhen: async () => true }));
    expect([error.message, source.closed]).toEqual([
      expect.stringMatching(/^commitWhen failed/),
      1,
    ]);
  });
});

describe('idleTimeout', () => {
  test('fails a read that stalls, aborts its attempt and closes the source', async () => {
    const source = sourceOf(1, hang());
    const open = jest.fn(() => source);
    const { error, at } = await settle(collect(templateOf().stream(open, { idleTimeout: '1s' })));
    expect([error.name, at, source.closed]).toEqual(['AttemptTimeoutError', 1000, 1]);
    expect(open.mock.calls[0][0].signal.reason).toBe(error);
  });

  test('is retried or resumed like any failure, also while the source is being opened', async () => {
    const late = sourceOf('never read');
    const opens = [() => wait(150).then(() => late), () => sourceOf(1, hang()), () => sourceOf(2)];
    const open = () => opens.shift()();
    const items = templateOf({ delay: 0 }).stream(open, { idleTimeout: 100, resume: open });
    expect([(await settle(collect(items))).value, late.closed]).toEqual([[1, 2], 1]);
  });

  test('does not count time in the consumer', async () => {
    const read = async () => {
      for await (const _item of templateOf().stream(() => sourceOf(1, 2), { idleTimeout: 10 })) {
        await wait(500);
      }
    };
    expect(await settle(read())).toEqual({ at: 1000 });
  });
});
