import { type ErrorBody, type Problem, problemMessages } from '@brace/contract';
import type { FailedPart } from '../faults/outage.ts';

type Fields = Record<string, Problem>;
type Details = Omit<ErrorBody, 'code' | 'message' | 'fields'>;

/** A refusal that the caller may read. Any other error is logged, and answered with a bare 500 or 503. */
export class ApiError extends Error {
  private details: Details = {};

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: Fields,
  ) {
    super(message);
  }

  /** The cause goes to the log, never to the caller. */
  because(cause: unknown): this {
    this.cause = cause;
    return this;
  }

  /** Adds to what the caller is told. */
  with(details: Details): this {
    this.details = details;
    return this;
  }

  toBody(): ErrorBody {
    return { code: this.code, message: this.message, fields: this.fields, ...this.details };
  }
}

export function invalidFields(fields: Fields): ApiError {
  return new ApiError(400, 'invalidInput', describeFields(fields), fields);
}

/** Refuses one field for a reason that the schema cannot see. The reason is also the error's code. */
export function fieldRefusal(field: string, problem: Problem, status: 400 | 409 = 400): ApiError {
  return new ApiError(status, problem, describeFields({ [field]: problem }), { [field]: problem });
}

export function describeFields(fields: Fields): string {
  return Object.entries(fields)
    .map(([name, problem]) => `${name}: ${problemMessages[problem]}.`)
    .join(' ');
}

/** Packages stay live when the server is upgraded, so a new mailed link may have no page yet. */
export function pageNotLive(path: string, packageName: string): ApiError {
  const message = `The live release has no page ${path} for the link. Release ${packageName} first.`;
  return new ApiError(409, 'pageNotLive', message);
}

export const retryAfterSeconds = 5;

const messages: Record<FailedPart, string> = {
  database: 'The database is unavailable. Please try again shortly.',
  storage: 'The storage is full or unavailable. Please try again shortly.',
};

export function unavailable(part: FailedPart): ApiError {
  return new ApiError(503, `${part}Unavailable`, messages[part]);
}
