import type { FastifyInstance, FastifyReply } from 'fastify';
import { weakTagOf } from './weak-tag.ts';

// The security headers govern a body, and would be most of an answer that has none.
const headersOfUnchanged = ['etag', 'cache-control', 'set-cookie', 'connection'];

/** Gives the answer its tag, and tells whether the caller has named that one. */
function tagAndCompare(reply: FastifyReply, content: string): boolean {
  const tag = weakTagOf(content);
  reply.header('etag', tag);
  return reply.request.headers['if-none-match']?.includes(tag) ?? false;
}

function markUnchanged(reply: FastifyReply): FastifyReply {
  for (const name of Object.keys(reply.getHeaders())) {
    if (!headersOfUnchanged.includes(name)) reply.removeHeader(name);
  }
  return reply.code(304);
}

/**
 * Gives each GET's answer an `ETag`, and answers 304 to a caller who has it already. The guards and the route run as
 * ever, so this hides no change and no refusal.
 */
export function skipUnchangedAnswers(api: FastifyInstance): void {
  api.addHook('onSend', (request, reply, body, done) => {
    const needsTag = request.method === 'GET' && reply.statusCode === 200 && !reply.hasHeader('etag');
    if (!needsTag || typeof body !== 'string' || !tagAndCompare(reply, body)) return done(null, body);
    markUnchanged(reply);
    done(null, null);
  });
}

/** For an answer that is costly to read. `state` is cheaper, and must change whenever the answer does. */
export async function unlessUnchanged<Answer>(reply: FastifyReply, state: object, read: () => Promise<Answer>) {
  return tagAndCompare(reply, JSON.stringify(state)) ? markUnchanged(reply).send() : read();
}
