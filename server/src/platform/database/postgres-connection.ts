import pg from 'pg';
import { Outage } from '../faults/outage.ts';
import { within } from '../time/time-limit.ts';

// SQLSTATE: connection, resources, shutdown, system error; a read-only database; a transaction that idled too long.
const outageStates = /^(08|53|57|58|25006|25P03)/;

/** What fails without an answer from the server is the connection, unless pg has refused a value. */
function isOutage(error: unknown): boolean {
  return error instanceof pg.DatabaseError ? outageStates.test(error.code ?? '') : !(error instanceof TypeError);
}

function databaseAway(cause: unknown): Outage {
  return new Outage('database', 'PostgreSQL is unavailable', { cause });
}

/** Takes a connection from the pool. After an outage it is never used again, since its state is unknown. */
export async function borrowConnection(connecting: Promise<pg.PoolClient>, queryLimitMs?: number) {
  const client = await connecting.catch((cause) => {
    throw databaseAway(cause);
  });
  let outage: Outage | undefined;

  return {
    async query(sql: string, parameters: unknown[]) {
      // So that a rollback does not wait all over again.
      if (outage) throw outage;
      try {
        const answer = client.query(sql, parameters);
        return await (queryLimitMs ? within(queryLimitMs, answer) : answer);
      } catch (error) {
        if (isOutage(error)) outage = databaseAway(error);
        throw outage ?? error;
      }
    },

    release: (discard?: boolean) => client.release(outage ?? discard),
  };
}
