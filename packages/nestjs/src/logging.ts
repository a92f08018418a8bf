import { Logger } from '@nestjs/common';
import { addRetryListener, loggingListener } from '@retrykit/core';

const apps = new Set<object>();
let removeListener: (() => void) | undefined;

/**
 * Logs every run in the process, those of cron jobs and queues too, and only once however many apps
 * ask. Returns the function that this app calls to stop.
 */
export function startLogging(): () => void {
  const app = {};
  if (apps.size === 0) removeListener = addRetryListener(loggingListener(new Logger('Retry')));
  apps.add(app);
  return () => {
    if (apps.delete(app) && apps.size === 0) removeListener!();
  };
}
