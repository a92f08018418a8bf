import {
  Catch,
  Scope,
  UseFilters,
  type ArgumentsHost,
  type ExceptionFilter,
  type Type,
} from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { CircuitOpenError, RetryException } from '@retrykit/core';
import { PLATFORMS, startApp, type Setup } from './app.js';
import { threeAttempts } from './runs.js';

/** A filter that answers with the names of the error and its cause. */
function filterOf(...types: Type[]): Type<ExceptionFilter> {
  @Catch(...types)
  class Filter {
    catch({ name, cause }: Error, host: ArgumentsHost) {
      const names = [name, (cause as Error | undefined)?.name].filter(Boolean);
      host.switchToHttp().getResponse().status(418).send(names.join(' < '));
    }
  }
  return Filter;
}

const WAYS: Record<string, (filter: Type<ExceptionFilter>) => Setup> = {
  APP_FILTER: (useClass) => ({ providers: [{ provide: APP_FILTER, useClass }] }),
  'a request-scoped APP_FILTER': (useClass) => ({
    providers: [{ provide: APP_FILTER, useClass, scope: Scope.REQUEST }],
  }),
  useGlobalFilters: (Filter) => ({ beforeListen: (app) => app.useGlobalFilters(new Filter()) }),
  '@UseFilters on a controller': (Filter) => ({ onController: [UseFilters(Filter)] }),
  '@UseFilters on a handler': (Filter) => ({ onHandler: [UseFilters(new Filter())] }),
};

const refuse = () => Promise.reject(new CircuitOpenError());
const giveUp = () => threeAttempts().execute(refuse);

describe.each(PLATFORMS)('on %s', (platform) => {
  test("a filter that catches all finds an upstream's error as the cause", async () => {
    const denied = Object.assign(new RangeError('secret'), { statusCode: 401 });
    const app = await startApp(platform, {
      onHandler: [UseFilters(filterOf())],
      handler: () => threeAttempts().invoke(() => Promise.reject(denied)),
    });
    expect(await (await app.request()).text()).toBe('Error < RangeError');
  });

  describe.each(Object.entries(WAYS))('a filter given by %s', (_, register) => {
    async function answer(types: Type[], setup: Setup) {
      const app = await startApp(platform, { ...register(filterOf(...types)), ...setup });
      return (await app.request()).text();
    }

    test.each(['handler', 'guard'])('gets the error that it names from a %s', async (place) => {
      expect(await answer([CircuitOpenError], { [place]: refuse })).toBe('CircuitOpenError');
    });

    test('gets a RetryException if it names that', async () => {
      expect(await answer([RetryException], { handler: giveUp })).toBe(
        'RetryException < CircuitOpenError',
      );
    });

    test("gets a RetryException's cause if it names that", async () => {
      expect(await answer([CircuitOpenError], { handler: giveUp })).toBe('CircuitOpenError');
    });

    test.each([[[]], [[Error]]])(
      "gets a handler's error mapped if it catches all (%#)",
      async (all) => {
        expect(await answer(all, { handler: refuse })).toBe(
          'ServiceUnavailableException < CircuitOpenError',
        );
      },
    );

    test.each([
      [[], 0],
      [[Error], 0],
      [[RangeError], 1],
    ])('for %p leaves %d errors in the log, as without the module', async (types, count) => {
      const logger = { log() {}, warn() {}, error: jest.fn() };
      await answer(types, { handler: refuse, logger });
      expect(logger.error).toHaveBeenCalledTimes(count);
    });

    test("gets a guard's error unmapped if it catches all", async () => {
      expect(await answer([], { guard: refuse })).toBe('CircuitOpenError');
    });

    test('leaves the mapping alone if it names another error', async () => {
      expect(await answer([RangeError], { handler: refuse })).toContain('"statusCode":503');
    });
  });
});
