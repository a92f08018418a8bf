import { utimesSync, writeFileSync } from 'node:fs';
import { Daemon } from './daemon.mjs';
import { freePort, host } from './loopback.mjs';

// By default these are in a folder that only root may write to.
const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Serves a scratch folder until the test ends. `directives` go in the `server` block. */
export async function startNginx(t, directives = '') {
  const daemon = new Daemon();
  t.after(() => daemon.remove('SIGTERM'));
  const port = await freePort();
  const config = `
    daemon off;
    pid nginx.pid;
    error_log stderr notice;
    events {}
    http {
      access_log off;
      ${TEMP_PATHS.map((name) => `${name}_temp_path temp;`).join(' ')}
      server {
        listen ${host}:${port};
        root ${daemon.folder};
        absolute_redirect off;
        ${directives}
      }
    }`;
  writeFileSync(`${daemon.folder}/nginx.conf`, config);
  await daemon.start('nginx', ['-p', daemon.folder, '-c', 'nginx.conf'], 'start worker process');

  return {
    port,
    url: `http://${host}:${port}`,
    /** nginx makes a file's `ETag` from its size and `modified`, which is in seconds. */
    put(name, bytes, modified = 1_000_000_000) {
      writeFileSync(`${daemon.folder}/${name}`, bytes);
      utimesSync(`${daemon.folder}/${name}`, modified, modified);
    },
  };
}
