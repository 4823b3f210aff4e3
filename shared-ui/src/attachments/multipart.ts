import type { Multipart } from '@brace/contract';

/** The body of a call that carries files. */
export function multipart<Fields extends Record<string, string | number | boolean | undefined>>(
  fields: Fields,
  files: File[],
): Multipart<Fields> {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) data.append(name, String(value));
  }
  for (const file of files) data.append('attachments', file);
  return Object.assign(data, { fields });
}
