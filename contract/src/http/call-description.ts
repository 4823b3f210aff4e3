import * as z from 'zod/mini';

interface CallDescription {
  query?: z.ZodMiniObject;
  /** Sent as JSON. */
  body?: z.ZodMiniType;
  /** The text fields of a multipart body. */
  form?: z.ZodMiniObject;
  /** A file, which a link downloads, has none. */
  answer?: z.ZodMiniType;
}

/** A feature's calls, each under its method and its path as the server's route spells it. */
export type CallDescriptions = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, CallDescription>;

/** The answer of a call that has nothing more to tell. */
export const success = z.object({ success: z.literal(true) });

/** The answer of a call that has made a record. */
export const created = z.object({ id: z.string() });
