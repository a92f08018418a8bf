import { showDecorator } from './decorator.js';
import { showFailover } from './failover.js';
import { showKeyedPost } from './http.js';
import { showGiveUp, showRecovery } from './template.js';

async function main(): Promise<void> {
  await showRecovery();
  await showGiveUp();
  await showDecorator();
  await showKeyedPost();
  await showFailover();
}

void main();
