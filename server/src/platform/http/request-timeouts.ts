import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Its body has an hour to arrive, once the route's guards have admitted the caller. */
    takesLargeFiles?: boolean;
  }
}

export const requestTimeoutMs = 5 * 60_000;
const largeUploadTimeoutMs = 60 * 60_000;

const largeUploads = new WeakMap<Socket, IncomingMessage>();

async function noteLargeUpload({ raw }: FastifyRequest): Promise<void> {
  largeUploads.set(raw.socket, raw);
}

export function watchLargeUploads(server: FastifyInstance): void {
  server.addHook('onRoute', (route) => {
    // The guards are `onRequest` hooks, so a caller whom they refuse never gets this far.
    if (route.config?.takesLargeFiles) route.preParsing = [route.preParsing ?? [], noteLargeUpload].flat();
  });
}

/** Node has one time limit for all requests, and reports a late one once. A large upload then gets the rest of its hour. */
export function endUnlessLargeUpload(error: ConnectionError, socket: Socket, end: () => void): void {
  const upload = largeUploads.get(socket);
  const isUploading = upload !== undefined && !upload.complete;

  if (isUploading && error.code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    const timer = setTimeout(() => upload.complete || end(), largeUploadTimeoutMs - requestTimeoutMs);
    socket.once('close', () => clearTimeout(timer));
  } else {
    end();
  }
}
