import assert from 'node:assert/strict';
import { assertVerdict, rejectionOf } from './verdict.mjs';

/** Checks that `promise` fails with the error that was meant, by its `shape`, and then the verdict. */
export async function assertFailure(promise, { shape, ...row }) {
  await assert.rejects(promise, shape);
  await assertVerdict(await rejectionOf(promise), row);
}
