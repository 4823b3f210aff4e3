import type { Problem } from '@brace/contract';
import { isProblem } from '@brace/contract';
import type * as z from 'zod/mini';
import { invalidFields } from './api-error.ts';

/** For a body that its route's schema cannot check. It refuses as that would. */
export function parseFields<Fields>(schema: z.ZodMiniType<Fields>, body: unknown): Fields {
  const result = schema.safeParse(body);
  if (result.success) return result.data;

  const fields: Record<string, Problem> = {};
  for (const { path, message } of result.error.issues) {
    fields[path.join('.') || 'body'] ??= isProblem(message) ? message : 'invalid';
  }
  throw invalidFields(fields);
}
