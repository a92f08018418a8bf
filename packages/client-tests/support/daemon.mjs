import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Database servers refuse to run as root.
const NOBODY = { uid: 65534, gid: 65534 };
const user = process.getuid() === 0 ? NOBODY : {};

/** A server program with a scratch folder, which is its working directory. */
export class Daemon {
  folder = mkdtempSync(join(tmpdir(), 'retrykit-'));
  #options = {
    ...user,
    cwd: this.folder,
    env: { PATH: `${process.env.PATH}:/usr/sbin`, LC_ALL: 'C' },
  };
  #child;
  #quit = () => this.#child?.kill('SIGQUIT');

  constructor() {
    if (user === NOBODY) chownSync(this.folder, user.uid, user.gid);
    process.on('exit', this.#quit);
  }

  /** Runs a set-up command to its end. */
  prepare(command, args) {
    execFileSync(command, args, { ...this.#options, stdio: 'pipe' });
  }

  /** Resolves once the server has printed `ready`. */
  start(command, args, ready) {
    const child = (this.#child = spawn(command, args, this.#options));
    return new Promise((resolve, reject) => {
      let log = '';
      const read = (text) => {
        if (log.includes(ready)) return;
        log += text;
        if (log.includes(ready)) resolve();
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', reject);
      child.on('close', () => reject(new Error(`${command} did not start:\n${log}`)));
    });
  }

  async kill(signal) {
    if (this.#child?.kill(signal)) await once(this.#child, 'close');
  }

  async remove(signal) {
    await this.kill(signal);
    process.off('exit', this.#quit);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
