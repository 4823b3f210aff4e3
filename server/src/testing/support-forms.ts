import { readdir } from 'node:fs/promises';
import type { Settings } from '../platform/settings/settings.ts';
import type { Visitor } from './visitor.ts';

export const anasRequest = {
  subject: 'The basket is empty',
  category: 'technical',
  priority: 'high',
  message: 'It forgets everything on the second page.',
};

interface Form {
  fields?: Record<string, string>;
  files?: File[];
  headers?: Record<string, string>;
}

export function pdf(name = 'offer.pdf', size = 100): File {
  const content = Buffer.alloc(size, 'x');
  content.write('%PDF-1.7\n');
  return new File([content], name);
}

/** Encodes the form as a browser would, with the files before the fields. */
export async function encodeForm({ fields = anasRequest, files = [], headers }: Form) {
  const form = new FormData();
  for (const file of files) form.append('attachments', file);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);

  const encoded = new Response(form);
  return {
    payload: Buffer.from(await encoded.arrayBuffer()),
    headers: { ...Object.fromEntries(encoded.headers), ...headers },
  };
}

export async function postForm(visitor: Visitor, url: string, form: Form) {
  const { payload, headers } = await encodeForm(form);
  return visitor.post(url, payload, headers);
}

export function askForSupport(visitor: Visitor, form: Form = {}) {
  return postForm(visitor, '/api/support-requests', form);
}

/** The names of all the files in the data folder. A test app keeps its database elsewhere. */
export async function filesOnDisk({ settings }: { settings: Settings }): Promise<string[]> {
  const entries = await readdir(settings.dataDir, { recursive: true, withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}
