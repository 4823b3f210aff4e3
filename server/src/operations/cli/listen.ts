import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import type { Settings } from '../../platform/settings/settings.ts';

const graceMs = 10_000;
const stopLimitMs = 20_000;

/** Gives the real port, which the system chooses when `PORT` is 0. */
export async function listen(app: FastifyInstance, { host, port }: Settings): Promise<number> {
  await app.ready();
  try {
    await app.listen({ host, port });
    const [address] = app.addresses();
    return typeof address === 'object' ? address.port : port;
  } catch (cause) {
    if (cause instanceof Error && 'code' in cause && cause.code === 'EADDRINUSE') {
      throw new Error(`Port ${port} is already in use. Stop the program that holds it, or set another PORT.`);
    }
    throw new Error(`Cannot listen on HOST ${host} and PORT ${port}`, { cause });
  }
}

export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // The listeners stay: under npm one Ctrl+C arrives twice, and the second must not cut the stop short.
    process.on('SIGINT', () => resolve());
    process.on('SIGTERM', () => resolve());
  });
}

/** A database or a bucket that hangs never closes its connections, which would keep the process alive. */
export function limitStop(log: FastifyBaseLogger): void {
  setTimeout(() => {
    log.error('the stop takes too long, and is cut short');
    process.exit(1);
  }, stopLimitMs).unref();
}

/** Lets the requests under way finish, for a while. */
export async function closeGracefully(app: FastifyInstance): Promise<void> {
  // Node closes only the connections that are idle at this moment, not those that become so.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => app.server.closeAllConnections(), graceMs);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}
