import type { RetryListener, RetryState } from '@retrykit/core';

/** Prints each attempt, wait and give-up beside the time since its run began. */
export const timeline: RetryListener = {
  onRetryableExecution: (state) => {
    const outcome = state.successful ? 'succeeded' : `failed: ${String(state.lastException)}`;
    const at = state.target ? ` at ${state.target}` : '';
    print(state, `attempt ${state.retryCount + 1}${at} ${outcome}`);
  },
  onBackOff: (state, delay) => print(state, `  waiting ${delay} ms`),
  onRetryPolicyExhaustion: (state, { reason }) => print(state, `gave up: ${reason}`),
};

function print({ elapsed }: RetryState, text: string): void {
  console.log(`${elapsed.toFixed(0).padStart(7)} ms  ${text}`);
}
