import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import type { Settings } from '../settings/settings.ts';
import { refuseCrossOriginWrite } from './cross-origin-guard.ts';
import { sendConnectionError, sendError } from './error-handler.ts';
import { type LogStream, logOptions } from './logger.ts';
import { rateLimitOptions } from './rate-limits.ts';
import { endUnlessLargeUpload, requestTimeoutMs, watchLargeUploads } from './request-timeouts.ts';
import { securityHeaders } from './security-headers.ts';

/** A server with no routes yet, and the rules that hold for every request, be it a page or a call. */
export async function createServer(settings: Settings, logStream: LogStream): Promise<FastifyInstance> {
  const headers = securityHeaders(settings);
  const server = Fastify({
    ...logOptions(settings, logStream),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: 256 * 1024,
    requestTimeout: requestTimeoutMs,
    // A request that arrives on an open connection during a stop is still served.
    return503OnClosing: false,
    // These two answer before any hook has run.
    frameworkErrors: (error, request, reply) => sendError(error, request, reply.headers(headers)),
    clientErrorHandler: (error, socket) =>
      endUnlessLargeUpload(error, socket, () => sendConnectionError(error, socket, headers)),
  });

  server.setValidatorCompiler(validatorCompiler);
  server.setSerializerCompiler(serializerCompiler);
  server.setErrorHandler(sendError);
  server.removeContentTypeParser('text/plain');
  watchLargeUploads(server);

  server.addHook('onRequest', (request, reply, done) => {
    reply.headers(headers);
    refuseCrossOriginWrite(request, settings);
    ignoreTypeOfEmptyBody(request);
    done();
  });
  await server.register(cookie);
  await server.register(rateLimit, rateLimitOptions);

  return server;
}

/** Many clients declare a content type on every POST, and Fastify would then insist on a body. */
function ignoreTypeOfEmptyBody({ raw: { headers } }: FastifyRequest): void {
  const hasBody = headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
  if (!hasBody) delete headers['content-type'];
}
