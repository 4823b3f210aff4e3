import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  type PostgresPoolClient,
  type TransactionSettings,
} from 'kysely';
import { borrowConnection } from './postgres-connection.ts';
import { negotiatingPool } from './postgres-pool.ts';

/** How long a query may take at this moment. Nothing means for ever. */
export type QueryLimit = () => number | undefined;

export function postgresDialect(url: string, queryLimitMs: QueryLimit = () => undefined): Dialect {
  const pool = negotiatingPool(url);

  // It lacks the cursor form of `query`, which Kysely uses only when it is given a cursor class.
  const connect = () =>
    borrowConnection(pool.connect(), queryLimitMs()) as Promise<unknown> as Promise<PostgresPoolClient>;
  const watchedPool = { connect, end: pool.end };

  const dialect = new PostgresDialect({ pool: watchedPool });
  dialect.createDriver = () => new ImpatientDriver(watchedPool, queryLimitMs);
  return dialect;
}

/** An instance whose machine vanishes in mid-transaction closes no connection, and would hold its locks for hours. */
class ImpatientDriver extends PostgresDriver {
  constructor(
    pool: PostgresPool,
    private readonly queryLimitMs: QueryLimit,
  ) {
    super({ pool });
  }

  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings);

    const limitMs = this.queryLimitMs();
    if (!limitMs) return;
    // For each transaction, because a connection pooler refuses it as an option of the connection.
    await connection.executeQuery(CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${limitMs}`));
  }
}
