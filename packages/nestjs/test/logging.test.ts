import { PLATFORMS, startApp } from './app.js';
import { ending } from './runs.js';

function recordLogs() {
  const lines: string[] = [];
  const record =
    (level: string) =>
    (message: string, ...rest: unknown[]) => {
      if (rest.at(-1) === 'Retry') lines.push(`${level}: ${message}`);
    };
  return { lines, logger: { log() {}, warn: record('warn'), error: record('error') } };
}

const ONE_RUN = [
  expect.stringMatching(/^warn: fail failed on attempt 1/),
  expect.stringMatching(/^warn: fail failed on attempt 2/),
  expect.stringMatching(/^error: .*fail/),
];

describe.each(PLATFORMS)("Nest's Logger on %s", (platform) => {
  test('gets the retries of a request', async () => {
    const { lines, logger } = recordLogs();
    const app = await startApp(platform, { logger, handler: () => ending() });
    await app.request();
    expect(lines).toEqual(ONE_RUN);
  });

  test('gets nothing under logger: false', async () => {
    const { lines, logger } = recordLogs();
    const app = await startApp(platform, {
      logger,
      options: { logger: false },
      handler: () => ending(),
    });
    expect([await (await app.request()).text(), lines]).toEqual(['exhausted after 3', []]);
  });

  test('gets other runs too, once, until the last app closes', async () => {
    const { lines, logger } = recordLogs();
    const apps = [await startApp(platform, { logger }), await startApp(platform, { logger })];
    for (const app of apps) {
      await ending();
      await app.close();
    }
    await ending();
    expect(lines).toEqual([...ONE_RUN, ...ONE_RUN]);
  });
});
