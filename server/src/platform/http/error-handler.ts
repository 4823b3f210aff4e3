import { type OutgoingHttpHeaders, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { isProblem, type Problem } from '@brace/contract';
import type { ConnectionError, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { failedPart } from '../faults/outage.ts';
import { ApiError, invalidFields, retryAfterSeconds, unavailable } from './api-error.ts';
import { isBrowserDownload, loginFirstPage } from './downloads.ts';

// Fastify's own messages quote the request and its internals, so each status gets words of ours.
const refusals: Record<number, { code: string; message: string }> = {
  404: { code: 'notFound', message: 'There is nothing at this address.' },
  408: { code: 'requestTimeout', message: 'The request took too long to arrive.' },
  413: { code: 'bodyTooLarge', message: 'The request body is too large.' },
  414: { code: 'addressTooLong', message: 'The address is too long.' },
  415: { code: 'unsupportedMediaType', message: 'Send the request body as application/json.' },
  431: { code: 'headersTooLarge', message: 'The request headers are too large.' },
};

const connectionErrorStatuses: Record<string, number> = { ERR_HTTP_REQUEST_TIMEOUT: 408, HPE_HEADER_OVERFLOW: 431 };

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const answer = toApiError(error);
  if (answer.status >= 500) request.log.error({ req: request, err: error }, 'request failed');
  if (answer.status === 503) reply.header('retry-after', retryAfterSeconds);
  reply.code(answer.status).header('cache-control', 'no-store');

  if (answer.status === 401 && isBrowserDownload(request)) {
    reply.type('text/html; charset=utf-8').send(loginFirstPage(request));
  } else {
    reply.type('application/json').send(answer.toBody());
  }
}

/** Answers what Node cannot even read as a request. There is no reply object yet, only the socket. */
export function sendConnectionError(error: ConnectionError, socket: Socket, headers: OutgoingHttpHeaders): void {
  if (socket.writable) {
    const answer = refusal(connectionErrorStatuses[error.code] ?? 400);
    const body = JSON.stringify(answer.toBody());
    const head = [
      `HTTP/1.1 ${answer.status} ${STATUS_CODES[answer.status]}`,
      ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
      'Cache-Control: no-store',
      'Content-Type: application/json; charset=utf-8',
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function toApiError(error: FastifyError): ApiError {
  if (error instanceof ApiError) return error;
  if (error.validation) return fromValidation(error.validation);
  if (error.code === 'FST_ERR_CTP_INVALID_JSON_BODY') {
    return new ApiError(400, 'malformedJson', 'The request body is not valid JSON.');
  }

  const part = failedPart(error);
  if (part) return unavailable(part);

  const status = error.statusCode ?? 500;
  if (status >= 400 && status < 500) return refusal(status);
  return new ApiError(500, 'internalError', 'Something went wrong on the server. Please try again.');
}

function refusal(status: number): ApiError {
  const { code, message } = refusals[status] ?? { code: 'badRequest', message: 'The request is malformed.' };
  return new ApiError(status, code, message);
}

function fromValidation(issues: NonNullable<FastifyError['validation']>): ApiError {
  const fields: Record<string, Problem> = {};
  for (const { instancePath, message } of issues) {
    const name = instancePath.slice(1).replaceAll('/', '.');
    if (name === '') return new ApiError(400, 'invalidInput', 'The request body must be a JSON object.');
    fields[name] ??= isProblem(message) ? message : 'invalid';
  }
  return invalidFields(fields);
}
