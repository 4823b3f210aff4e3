import * as z from 'zod/mini';

// Names end up in URLs and on disk, so they are short and plain, and never climb out of their folder.
export const packageName = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,99}$/));
export const packageVersion = z.string().check(z.regex(/^[0-9a-f]{16}$/));
export const fileName = z.string().check(z.regex(/^\w[\w.-]{0,99}$/));
export const fixedPath = z.string().check(z.regex(/^\/([a-z0-9-]+(\/[a-z0-9-]+)*)?$/));
