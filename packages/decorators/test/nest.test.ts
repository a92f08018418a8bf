import {
  Controller,
  Get,
  HttpCode,
  Inject,
  Injectable,
  Module,
  Param,
  ParseIntPipe,
  Query,
  ServiceUnavailableException,
  UseGuards,
} from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ConcurrencyLimit, currentAttempt, Retryable } from '@retrykit/decorators';

class Deny {
  canActivate = () => false;
}

@Injectable()
class Settings {
  retries = '5';
}

@Injectable()
@Retryable((self: Inventory) => ({ maxRetries: self.settings.retries, delay: 0 }))
class Inventory {
  calls = 0;
  constructor(readonly settings: Settings) {}

  async count() {
    throw new ServiceUnavailableException(`call ${++this.calls}`);
  }
}

function succeedOnRetry(result) {
  if (currentAttempt().retryCount === 0) throw new Error('not yet');
  return result;
}

const permutations = (items) =>
  items.length <= 1
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

const orders = permutations(['route', 'guard', 'retry', 'limit']);

function controllerFor(order) {
  const [A, B, C, D] = order.map(
    (name) => (guard) =>
      ({
        route: Get(guard ? 'guarded' : 'open/:id'),
        guard: guard ? UseGuards(guard) : HttpCode(202),
        retry: Retryable({ delay: 0 }),
        limit: ConcurrencyLimit(1),
      })[name],
  );

  @Controller(order.join('-'))
  class Ordered {
    @A()
    @B()
    @C()
    @D()
    async open(@Param('id', ParseIntPipe) id: number, @Query('q') q: string) {
      return succeedOnRetry({ id, q });
    }

    @A(Deny)
    @B(Deny)
    @C(Deny)
    @D(Deny)
    async guarded() {
      return 'secret';
    }
  }
  return Ordered;
}

class Routes {
  @Inject(Inventory) inventory: Inventory;

  @Get('open/:id')
  @HttpCode(202)
  async open(@Param('id', ParseIntPipe) id: number, @Query('q') q: string) {
    return succeedOnRetry({ id, q });
  }

  @Get('guarded')
  @UseGuards(Deny)
  async guarded() {
    return 'secret';
  }

  @Get('stock')
  async stock() {
    return this.inventory.count();
  }
}

@Retryable({ delay: 0 })
@Controller('class-above')
class Above extends Routes {}

@Controller('class-below')
@Retryable({ delay: 0 })
class Below extends Above {
  @Get('guarded')
  @UseGuards(Deny)
  async guarded() {
    return 'secret';
  }
}

@Module({
  controllers: [...orders.map(controllerFor), Above, Below],
  providers: [Settings, Inventory],
})
class App {}

let app, url;

beforeAll(async () => {
  app = await NestFactory.create(App, { logger: false, abortOnError: false });
  await app.listen(0, '127.0.0.1');
  url = await app.getUrl();
});

afterAll(() => app.close());

test.each([...orders.map((order) => order.join('-')), 'class-above', 'class-below'])(
  '%s keeps its route, parameters and guard, and retries',
  async (path) => {
    const open = await fetch(`${url}/${path}/open/7?q=x`);
    expect([open.status, await open.json()]).toEqual([202, { id: 7, q: 'x' }]);
    expect((await fetch(`${url}/${path}/guarded`)).status).toBe(403);
  },
);

test('takes the retry count from an injected provider, and Nest sees the real exception', async () => {
  const response = await fetch(`${url}/class-above/stock`);
  expect(await response.json()).toMatchObject({ statusCode: 503, message: 'call 6' });
});
