// Compiled, never run: the type of a durable result is what JSON gives back.

import type { Context } from '@restatedev/restate-sdk';
import { RetryPolicy } from '@retrykit/core';
import { retryDurably } from '@retrykit/restate';

interface Order {
  id: string;
  lines: { sku: string; note?: string; extra: unknown }[];
  pair: [number, 'a' | null];
}

const store = <T>(ctx: Context, result: T) =>
  retryDurably(ctx, 'a', RetryPolicy.withDefaults(), async () => result);

export async function handler(ctx: Context, order: Order): Promise<unknown> {
  const same: Order = await store(ctx, order);
  const nothing: void = await store(ctx, undefined as void);
  const dated = await store(ctx, { at: [new Date()], total: () => 1 });
  const text: string[] = dated.at;
  // @ts-expect-error A method does not survive.
  return [same, nothing, text, dated.total];
}
