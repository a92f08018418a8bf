import { EventEmitter } from 'node:events';
import { settle, templateOf, useFakeClock } from '@retrykit/test-support';

useFakeClock();

/** A stream of a library that has its own classes, and so no `asyncDispose`. */
const streamLike = () => Object.assign(new EventEmitter(), { pipe() {}, destroy: jest.fn() });
const turnDown = (result) =>
  templateOf().invoke(({ retryCount }) => (retryCount ? 'ok' : result), {
    retryIfResult: (each) => each !== 'ok',
  });

test.each(['body', 'Body', 'data'])(
  'a stream under %s is destroyed, and its error ends no process',
  async (key) => {
    const stream = streamLike();
    const run = turnDown({ [key]: stream });
    await jest.advanceTimersByTimeAsync(1);
    stream.emit('error', new Error('in the wait'));
    expect([(await settle(run)).value, stream.destroy.mock.calls.length]).toEqual(['ok', 1]);
  },
);

// The `destroy` of a Sequelize model deletes its row.
test.each([[[]], [['pipe']], [['on']]])(
  'what has destroy and only %j besides is left alone',
  async (methods) => {
    const result = Object.fromEntries(['destroy', ...methods].map((name) => [name, jest.fn()]));
    expect([(await settle(turnDown(result))).value, result.destroy.mock.calls]).toEqual(['ok', []]);
  },
);
