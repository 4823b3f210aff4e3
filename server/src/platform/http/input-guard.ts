import { isStorable } from '@brace/contract';
import type { FastifyRequest } from 'fastify';
import { ApiError, invalidFields } from './api-error.ts';

// The deepest real body, a package's manifest, has eight levels.
const maxDepth = 32;

/** Refuses what no call takes, also where a schema would overlook it, as in a field that it does not know. */
export async function refuseUnfitInput({ url, query, body }: FastifyRequest): Promise<void> {
  if (!isDecodable(url)) throw new ApiError(400, 'badRequest', 'The address holds a malformed escape.');
  refuseUnfitFields(query);
  if (!Array.isArray(body)) return refuseUnfitFields(body);

  // A list has no fields to name. A call that takes no body has no schema that would refuse it.
  if (findProblem(body, 1)) throw new ApiError(400, 'invalidInput', 'The body must be a JSON object.');
}

export function refuseUnfitFields(fields: unknown): void {
  for (const [name, value] of entriesOf(fields)) {
    if (!isStorable(name)) throw new ApiError(400, 'invalidInput', "A field's name holds a forbidden character.");

    const problem = findProblem(value, 1);
    if (problem) throw invalidFields({ [name]: problem });
  }
}

function findProblem(value: unknown, depth: number): 'invalid' | 'invalidCharacters' | undefined {
  if (depth > maxDepth) return 'invalid';
  if (typeof value === 'string') return isStorable(value) ? undefined : 'invalidCharacters';

  for (const [name, inner] of entriesOf(value)) {
    const problem = findProblem(name, depth) ?? findProblem(inner, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

/** The query's parser would take a broken escape, such as half a surrogate pair, for plain text. */
function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url);
    return true;
  } catch {
    return false;
  }
}
