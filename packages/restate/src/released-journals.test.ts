// handlers-v1-postponed.json is what users of 0.2.0 have stored. Never edit it.

import { useFakeClock } from '@retrykit/test-support';
import { invoke } from '../test/fake-journal';
import { createHandlers } from '../test/handlers';
import recorded from '../test/handlers-v1-postponed.json';

useFakeClock();
beforeEach(() => {
  jest.setTimerTickMode({ mode: 'nextAsync' });
  jest.spyOn(Math, 'random').mockReturnValue(0.25);
  jest.setSystemTime(1798675200000);
});

const withoutTimes = (journal) =>
  JSON.parse(JSON.stringify(journal), (key, value) =>
    ['elapsed', 'startedAt'].includes(key) ? undefined : value,
  );
const isAttempt = ({ value, failure }) => failure || (value && value.verdict !== 'postponed');

describe.each(Object.entries(recorded))('%s', (name, { journal, result }) => {
  test('writes the journal that 0.2.0 wrote', async () => {
    const written = [];
    await invoke(createHandlers()[name], { journal: written });
    expect(written).toEqual(journal);
  });

  test('goes on from any point of it, and repeats no finished attempt', async () => {
    for (let count = 0; count <= journal.length; count++) {
      const [made, replayed] = [[], structuredClone(journal.slice(0, count))];
      expect(await invoke(createHandlers(made)[name], { journal: replayed })).toEqual(result);
      expect(withoutTimes(replayed)).toEqual(withoutTimes(journal));
      expect(made).toHaveLength(journal.slice(count).filter(isAttempt).length);
    }
  });
});
