import {
  type FastifyError,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
} from 'fastify';
import { describeError } from '../faults/describe-error.ts';
import type { Settings } from '../settings/settings.ts';

export interface LogStream {
  write(line: string): void;
}

/** Any message may quote an address. No pattern takes a quotation mark or a backslash, so the line stays JSON. */
function withoutSecrets(line: string): string {
  return line
    .replace(/\?[^\s"\\]+/g, '')
    .replace(/\/\/[^\s"\\/]+@/g, '//')
    .replace(/\/_preview\/[^\s"\\]+/g, '/_preview/:token');
}

/** One line for each request, where Fastify writes two. */
class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(error: Error | null | undefined, request: FastifyRequest, reply: FastifyReply): void {
    const line = { req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    if (error) request.log.error({ ...line, err: error }, 'response failed');
    else request.log.info(line, 'request');
  }
}

/** JSON lines: faults at `warn` and `error`, ordinary requests at `info`. */
export function logOptions({ logLevel }: Settings, stream: LogStream) {
  return {
    logController: new RequestLog(),
    logger: {
      level: logLevel,
      stream: { write: (line: string) => stream.write(withoutSecrets(line)) },
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level: string) => ({ level }) },
      serializers: {
        // A query may hold a reset code, and the headers hold the session.
        req: ({ method, url }: FastifyRequest) => ({ method, path: url.split('?')[0] }),
        // The default would copy every property, and a database error's include the row's values.
        err: (error: FastifyError) => ({
          type: error.name,
          code: error.code,
          message: describeError(error),
          stack: error.stack ?? '',
        }),
      },
    },
  } satisfies FastifyServerOptions;
}
