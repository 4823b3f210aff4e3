import { once } from 'node:events';
import { createServer } from 'node:net';
import { TLSSocket } from 'node:tls';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { describeError } from '../faults/describe-error.ts';
import { connectDatabase } from './open-database.ts';

const tlsRequestLength = 8;
// The test mail server comes with a self-signed certificate.
const secureContext = new SMTPServer().secureContext.get('*');

function refuseLogin(socket, message) {
  const fields = Buffer.from(`SFATAL\0C28P01\0M${message}\0\0`);
  socket.end(Buffer.concat([Buffer.from([69, 0, 0, 0, fields.length + 4]), fields]));
}

/** Speaks PostgreSQL's protocol up to the login, which it refuses with the kind of connection that brought it. */
async function startServer({ hasTls }) {
  const server = createServer((socket) => {
    socket.on('error', () => {});
    socket.once('data', (first) => {
      if (first.length !== tlsRequestLength) return refuseLogin(socket, 'login in clear');
      if (!hasTls) return socket.end('N');

      socket.write('S');
      const secured = new TLSSocket(socket, { isServer: true, secureContext }).on('error', () => {});
      secured.once('data', () => refuseLogin(secured, 'login over TLS'));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `postgres://portal@127.0.0.1:${server.address().port}/portal`;
}

describe('sslmode, with a certificate that nobody vouches for', () => {
  it.each([
    ['require', true, 'login over TLS'],
    ['require', false, 'does not support SSL'],
    ['prefer', true, 'login over TLS'],
    ['prefer', false, 'login in clear'],
    ['allow', false, 'login in clear'],
    ['disable', true, 'login in clear'],
    ['no-verify', true, 'login over TLS'],
    ['verify-full', true, 'certificate'],
    ['verify-full&sslrootcert=system', true, 'certificate'],
  ])('%s, where the server has TLS: %s, ends in "%s"', async (mode, hasTls, ending) => {
    const database = await connectDatabase({ databaseUrl: `${await startServer({ hasTls })}?sslmode=${mode}` });
    onTestFinished(() => database.destroy());

    expect(await sql`select 1`.execute(database).catch(describeError)).toContain(ending);
  });
});
