import pg from 'pg';

/** Connects with TLS or without, where `sslmode` leaves that to the server, and keeps to what has worked. */
export function negotiatingPool(url: string) {
  const [firstUrl, otherUrl] = urlsBySslMode(url);
  let pool = createPool(firstUrl);
  let otherPool = otherUrl ? createPool(otherUrl) : undefined;

  return {
    async connect(): Promise<pg.PoolClient> {
      const [tried, untried] = [pool, otherPool];
      return tried.connect().catch(async (error) => {
        if (!untried || !isRefusedForTls(error)) throw error;
        const client = await untried.connect();
        [pool, otherPool] = [untried, tried];
        return client;
      });
    },

    async end(): Promise<void> {
      await Promise.all([pool.end(), otherPool?.end()]);
    },
  };
}

function createPool(connectionString: string): pg.Pool {
  // Counts and sums are 64-bit, which pg would hand over as text. SQLite gives numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });

  // A lost connection fails its query and is replaced. Without listeners it would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/**
 * The URLs to try in turn, so that `sslmode` means what it means to psql. By itself pg takes every mode for
 * `verify-full`, and even in its libpq mode it never goes on without TLS.
 */
function urlsBySslMode(url: string): [string, string?] {
  const query = new URLSearchParams(url.split('?')[1]);
  // Of two options with one name, pg takes the later.
  const withOptions = (options: string) => `${url}${url.includes('?') ? '&' : '?'}${options}`;
  const asInLibpq = (mode: string) => withOptions(`uselibpqcompat=true&sslmode=${mode}`);

  const mode = query.get('sslmode') ?? process.env.PGSSLMODE;
  const authority = query.get('sslrootcert');
  if (authority === 'system') return [withOptions('sslrootcert=&sslmode=verify-full')];
  if (mode === 'prefer' || mode === 'allow') return [asInLibpq('prefer'), asInLibpq('disable')];
  // Without an authority of one's own, `verify-ca` would trust anybody's certificate, so it stays `verify-full`.
  if (mode === 'require' || (mode === 'verify-ca' && authority)) return [asInLibpq(mode)];
  return [url];
}

/** The server has no TLS, or its `pg_hba.conf` wants the other kind of connection. */
function isRefusedForTls(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return error.code === '28000';
  return error instanceof Error && error.message === 'The server does not support SSL connections';
}
