import { Transactional, TransactionHost } from '@nestjs-cls/transactional';
import { Retryable } from '@retrykit/decorators';
import { SentryTraced } from '@sentry/nestjs';
import { lastValueFrom, Observable } from 'rxjs';
import { flaky } from '@retrykit/test-support';
import { serve } from './http-service';

test.each(['declaredAsync', 'plain'])(
  'the class form gives each attempt of a %s @Transactional() method its own transaction',
  async (name) => {
    const [log, work] = [[], flaky('a', 'b')];
    // It registers itself as the host that the decorator uses.
    new TransactionHost({
      getFallbackInstance: () => ({}),
      async wrapWithTransaction(_options, run, setTransaction) {
        setTransaction({});
        log.push('begin');
        return run().finally(() => log.push('end'));
      },
    });
    @Retryable({ delay: 0 })
    class Orders {
      @Transactional()
      async declaredAsync() {
        return work();
      }
      @Transactional()
      plain(): Promise<string> {
        return Promise.resolve().then(work);
      }
    }

    expect(await new Orders()[name]()).toBe('ok');
    expect(log.join(' ')).toBe('begin end begin end begin end');
  },
);

describe('the class form over @SentryTraced(), which hides that a method is async', () => {
  @Retryable({ delay: 0 })
  class Traced {
    @SentryTraced()
    async promised(work) {
      return work();
    }
    @SentryTraced()
    observed(http): Observable<unknown> {
      return http.get('/');
    }
    @SentryTraced()
    synchronous(): number {
      return 1;
    }
  }

  test('retries an async method', async () => {
    expect(await new Traced().promised(flaky('a', 'b'))).toBe('ok');
  });

  test('retries one that returns an Observable', async () => {
    const { http, seen } = await serve(503);
    await expect(lastValueFrom(new Traced().observed(http))).rejects.toMatchObject({ status: 503 });
    expect(seen.requests).toBe(4);
  });

  test('leaves a synchronous one alone', () => {
    expect(new Traced().synchronous()).toBe(1);
  });
});
