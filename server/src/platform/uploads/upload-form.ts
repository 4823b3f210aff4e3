import { finished } from 'node:stream/promises';
import { attachmentRules } from '@brace/contract';
import multipart from '@fastify/multipart';
import type { FastifyContextConfig, FastifyInstance, FastifyReply } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import * as z from 'zod/mini';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { refuseUnfitFields } from '../http/input-guard.ts';
import { parseFields } from '../http/parse-fields.ts';
import { IncomingFiles, type Upload } from './incoming-files.ts';
import type { Quota } from './quota.ts';

export interface UploadForm<Fields> {
  fields: Fields;
  uploads: Upload[];
}

const fileField = 'attachments';

/** Lets the scope's routes take multipart bodies, and gives the function that reads one. */
export async function acceptUploads(scope: FastifyInstance, dataDir: string, rules = attachmentRules) {
  // One byte more than is taken, since the parser cuts a longer file short in silence.
  const fileSize = rules.maxSize + 1;
  await scope.register(multipart, { limits: { fileSize, fieldSize: 128 * 1024, parts: 30 } });

  /**
   * The uploads last until `use` ends. A JSON body counts as a form without files.
   * With a quota, it stops reading as soon as the files pass it.
   */
  return async <Fields, Answer>(
    reply: FastifyReply,
    schema: z.ZodMiniType<Fields>,
    use: (form: UploadForm<Fields>) => Promise<Answer>,
    quota?: Quota,
  ): Promise<Answer> => {
    const incoming = new IncomingFiles(dataDir, rules, quota);
    try {
      const body = reply.request.isMultipart() ? await readParts(reply, incoming) : reply.request.body;
      return await use({ fields: parseFields(schema, body ?? {}), uploads: incoming.accepted });
    } finally {
      await incoming.discard();
    }
  };
}

/** Describes the form in the OpenAPI document. As the route's `body`, it would be checked before it has been read. */
export function describeForm(fields: z.ZodMiniObject): FastifyContextConfig {
  const body = z.extend(fields, { [fileField]: z.optional(z.array(z.file())) });
  return {
    swaggerTransform: (route) =>
      jsonSchemaTransform({ ...route, schema: { ...route.schema, body, consumes: ['multipart/form-data'] } }),
  };
}

async function readParts(reply: FastifyReply, incoming: IncomingFiles): Promise<Record<string, unknown>> {
  const fields: Record<string, unknown> = {};
  try {
    for await (const part of reply.request.parts()) {
      refuseUnfitFields({ [part.fieldname]: part.type === 'field' ? part.value : part.filename });

      // A form turns each line break into CRLF, which would make the text longer than the browser counted.
      if (part.type === 'field') fields[part.fieldname] = String(part.value).replaceAll('\r\n', '\n');
      // A file input that was left empty.
      else if (!part.filename) part.file.resume();
      else if (part.fieldname === fileField) await incoming.receive(part.filename, part.file);
      else throw invalidFields({ [part.fieldname]: 'invalid' });
    }
    return fields;
  } catch (error) {
    await skipRestOfBody(reply);
    const isDiskFault = error instanceof Error && 'syscall' in error;
    if (error instanceof ApiError || isDiskFault) throw error;
    throw new ApiError(400, 'badRequest', 'The multipart body is malformed or incomplete.');
  }
}

/** A browser reads no answer until it has sent everything, and reports a network error if it is cut off. */
async function skipRestOfBody({ request, raw: response }: FastifyReply): Promise<void> {
  request.raw.unpipe().resume();
  // Here the answer would close the connection, so it has to wait.
  if (!response.shouldKeepAlive) await finished(request.raw).catch(() => {});
}
