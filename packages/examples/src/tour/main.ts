import { showGiveUp, showRecovery } from './template.js';

async function main(): Promise<void> {
  await showRecovery();
  await showGiveUp();
}

void main();
