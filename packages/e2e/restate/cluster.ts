import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { until as holds } from '@retrykit/test-support/until';

// The suite has a network namespace to itself, so fixed ports are free.
export const INGRESS_PORT = 8080;
export const ADMIN = 'http://127.0.0.1:9070';
const SERVICE_PORT = 9080;

const serverBinary = realpathSync(
  `${realpathSync(`${__dirname}/../node_modules/@restatedev/restate-server`)}-linux-${process.arch}/bin/restate-server`,
);

/** As the shared one, but a server that is not up yet may make the condition reject. */
export const until = (condition) =>
  holds(() => Promise.resolve(condition()).catch(() => false), 60_000);

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  return socket.destroy();
}

function restartable(command, args, env, isReady) {
  let child;
  return {
    async start() {
      child = spawn(command, args, { env: { ...process.env, ...env }, stdio: 'ignore' });
      await until(isReady);
    },
    async kill() {
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    },
  };
}

/** A Restate server and the service, for all the tests of one file. */
export function useCluster(serverEnv = {}) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('Run this suite with `npm run test:e2e`, which keeps it on loopback');
  }
  const folder = mkdtempSync(`${tmpdir()}/retrykit-`);
  const logFile = `${folder}/events.jsonl`;
  writeFileSync(logFile, '');

  const env = {
    RESTATE_DISABLE_TELEMETRY: 'true',
    RESTATE_BIND_IP: '127.0.0.1',
    RESTATE_ADVERTISED_HOST: '127.0.0.1',
    RESTATE_LISTEN_MODE: 'tcp',
    RESTATE_BIND_PORT: '5122',
    RESTATE_INGRESS__BIND_PORT: String(INGRESS_PORT),
    RESTATE_ADMIN__BIND_PORT: new URL(ADMIN).port,
    RESTATE_BASE_DIR: folder,
    RESTATE_DEFAULT_NUM_PARTITIONS: '1',
    ...serverEnv,
  };
  const server = restartable(
    serverBinary,
    [],
    env,
    async () => (await fetch(`${ADMIN}/deployments`)).ok && isListening(INGRESS_PORT),
  );
  const service = restartable(
    process.execPath,
    [`${__dirname}/service.mjs`, SERVICE_PORT, logFile],
    {},
    () => isListening(SERVICE_PORT),
  );

  beforeAll(async () => {
    await Promise.all([server.start(), service.start()]);
    await register(SERVICE_PORT);
    await until(
      async () => (await fetch(`http://127.0.0.1:${INGRESS_PORT}/Shop/pay`, json('warm-up'))).ok,
    );
  });

  afterAll(async () => {
    await Promise.all([server.kill(), service.kill()]);
    rmSync(folder, { recursive: true });
  });

  /** What the service noted under this id. */
  const events = (id, event) =>
    readFileSync(logFile, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .filter((noted) => noted.id === id && noted.event === event);

  return { server, service, events };
}

export const json = (value) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', accept: 'application/json' },
  body: JSON.stringify(value),
});

export const register = (port) =>
  until(
    async () => (await fetch(`${ADMIN}/deployments`, json({ uri: `http://127.0.0.1:${port}` }))).ok,
  );

/** Counts the waits in the journals of the invocations that meet this SQL condition. */
export async function countWaits(condition) {
  const query = `SELECT 1 FROM sys_journal j JOIN sys_invocation_status i ON i.id = j.id
    WHERE ${condition} AND j.entry_type = 'Command: Sleep'`;
  const { rows } = await (await fetch(`${ADMIN}/query`, json({ query }))).json();
  return rows.length;
}

/** Resolves once the journal of the running invocation of that handler holds this many waits. */
export const untilSleeping = (target, waits = 1) =>
  until(
    async () => (await countWaits(`i.target = '${target}' AND i.status <> 'completed'`)) >= waits,
  );
