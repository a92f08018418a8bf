import { showDecorator } from './decorator.js';
import { showGiveUp, showRecovery } from './template.js';

async function main(): Promise<void> {
  await showRecovery();
  await showGiveUp();
  await showDecorator();
}

void main();
