import { after } from 'node:test';
import { ClsPluginTransactional, TransactionHost } from '@nestjs-cls/transactional';
import { TransactionalAdapterTypeOrm } from '@nestjs-cls/transactional-adapter-typeorm';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { until } from '@retrykit/test-support/until';
import { ClsModule } from 'nestjs-cls';
import { DataSource, EntitySchema } from 'typeorm';
import { host } from '../../support/loopback.mjs';
import { startMariaDb } from '../../support/mariadb.mjs';
import { startPostgres } from '../../support/postgres.mjs';
import { decorate } from './decorate.mjs';

const [text, number] = [{ type: String }, { type: Number }];
// An order's ID is not unique, so that one which is stored twice shows.
const row = { ...number, primary: true, generated: true };
const TABLES = {
  stock: { sku: { ...text, primary: true }, count: number },
  orders: { row, id: text, sku: text },
  receipts: { row, id: text },
  accounts: { id: { ...text, primary: true }, balance: number, version: number },
};

const SERVERS = {
  PostgreSQL: [startPostgres, { type: 'postgres', username: 'test', database: 'postgres' }],
  MariaDB: [startMariaDb, { type: 'mariadb', username: 'root', database: 'test' }],
};

export const IN_STOCK = 1000;

/** Runs that server until the file's tests end. */
export async function startDatabase(name) {
  const [start, options] = SERVERS[name];
  const server = await start();
  after(server.stop);
  return { name, restart: server.restart, options: { ...options, host, port: server.port } };
}

/** A `DataSource` on new tables, with `IN_STOCK` of the article `tea`. */
export async function connect(t, { options }) {
  const entities = Object.entries(TABLES).map(
    ([name, columns]) => new EntitySchema({ name, columns }),
  );
  const source = new DataSource({ ...options, entities, poolSize: 12 });
  await source.initialize();
  t.after(() => source.destroy());
  await source.synchronize(true);
  await source.manager.insert('stock', { sku: 'tea', count: IN_STOCK });
  return source;
}

/** The module that makes `@Transactional` of `@nestjs-cls/transactional` use `source`. */
export function transactionsOn(source) {
  const providers = [{ provide: DataSource, useValue: source }];
  const imports = [decorate(class Database {}, [Module({ providers, exports: [DataSource] })])];
  const adapter = new TransactionalAdapterTypeOrm({ dataSourceToken: DataSource });
  const plugins = [new ClsPluginTransactional({ imports, adapter })];
  return ClsModule.forRoot({ global: true, plugins });
}

/** An app with no server, around that module. `db` is its `TransactionHost`. */
export async function startContext(t, source, providers = []) {
  const App = decorate(class App {}, [Module({ imports: [transactionsOn(source)], providers })]);
  const app = await NestFactory.createApplicationContext(App, {
    logger: false,
    abortOnError: false,
  });
  t.after(() => app.close());
  return { app, db: app.get(TransactionHost) };
}

/** The sorted IDs in a table. */
export async function idsIn(source, table) {
  return (await source.manager.find(table)).map(({ id }) => id).sort();
}

export async function countSold(source) {
  return IN_STOCK - (await source.manager.findOneByOrFail('stock', { sku: 'tea' })).count;
}

/** A function that holds its callers until that many have come, which makes a conflict certain. */
export function barrier(size) {
  let arrived = 0;
  return () => (arrived++, until(() => arrived >= size));
}
