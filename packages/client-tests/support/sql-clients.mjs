// Each PostgreSQL client behind one shape: `query(sql)`, `transaction((query) => …)` and `close()`.

import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import knex from 'knex';
import pg from 'pg';
import { Sequelize } from 'sequelize';
import { DataSource } from 'typeorm';

const ignore = () => {};

export function createPool(connectionString, options) {
  return new pg.Pool({ connectionString, ...options })
    .on('error', ignore)
    .on('connect', (client) => client.on('error', ignore));
}

export const sqlClients = {
  pg(url) {
    const pool = createPool(url);
    return {
      query: (text) => pool.query(text),
      async transaction(work) {
        const client = await pool.connect();
        try {
          await client.query('BEGIN');
          await work((text) => client.query(text));
          await client.query('COMMIT');
        } catch (error) {
          await client.query('ROLLBACK').catch(ignore);
          throw error;
        } finally {
          client.release();
        }
      },
      close: () => pool.end(),
    };
  },

  Sequelize(url) {
    const db = new Sequelize(url, { logging: false, retry: { max: 0 } });
    return {
      query: (text) => db.query(text),
      transaction: (work) =>
        db.transaction((transaction) => work((text) => db.query(text, { transaction }))),
      close: () => db.close(),
    };
  },

  TypeORM(url) {
    const db = new DataSource({ type: 'postgres', url });
    const ready = async () => (db.isInitialized ? db : db.initialize());
    return {
      query: async (text) => (await ready()).query(text),
      transaction: async (work) =>
        (await ready()).transaction((manager) => work((text) => manager.query(text))),
      close: () => db.isInitialized && db.destroy(),
    };
  },

  Drizzle(url) {
    const db = drizzle(createPool(url));
    return {
      query: (text) => db.execute(sql.raw(text)),
      transaction: (work) => db.transaction((tx) => work((text) => tx.execute(sql.raw(text)))),
      close: () => db.$client.end(),
    };
  },

  Knex(url) {
    const db = knex({ client: 'pg', connection: url, log: { warn: ignore } });
    return {
      query: (text) => db.raw(text),
      transaction: (work) => db.transaction((tx) => work((text) => tx.raw(text))),
      close: () => db.destroy(),
    };
  },
};

/** Opens `client` until the test ends. */
export function open(t, client, url) {
  const db = sqlClients[client](url);
  t.after(db.close);
  return db;
}
