import type { InjectOptions } from 'fastify';
import { encodeForm, pdf } from '../support-forms.ts';
import type { Operation } from './operations.ts';

type Values = Record<string, unknown>;

/** A request before it is encoded, so that any part of it can be replaced. */
export interface Call {
  path: Values;
  query: Values;
  body: Values;
  headers: Record<string, string>;
  /** Headers that go with it, whoever sends it. */
  signature?: Record<string, string>;
  /** With it, the body goes as a multipart form with one file. */
  fileName?: string;
  /** Of that file, where it is no PDF. */
  fileContent?: Buffer;
  /** In place of the encoded body. */
  rawBody?: string;
  /** Where the encoded body breaks off. */
  cutAt?: number;
}

export async function encodeCall({ method, path }: Operation, call: Call): Promise<InjectOptions> {
  const query = Object.entries(call.query)
    .flatMap(([name, value]) => [value ?? []].flat().map((each) => `${escaped(name)}=${escaped(each)}`))
    .join('&');
  const url = `${path.replace(/\{(\w+)\}/g, (_, name) => pathSegment(call.path[name]))}?${query}`;
  if (method === 'GET') return { method, url, headers: call.headers };

  const { payload, headers } = await encodeBody(call);
  const sent = call.rawBody ?? payload.subarray(0, call.cutAt);
  return { method, url, payload: sent, headers: { ...headers, ...call.signature, ...call.headers } };
}

async function encodeBody({ body, fileName, fileContent }: Call) {
  if (fileName === undefined) {
    return { payload: Buffer.from(JSON.stringify(body)), headers: { 'content-type': 'application/json' } };
  }
  const present = Object.entries(body).filter(([, value]) => value !== undefined);
  const fields = Object.fromEntries(present.map(([name, value]) => [name, asText(value)]));
  return encodeForm({
    fields,
    files: [fileContent ? new File([new Uint8Array(fileContent)], fileName) : pdf(fileName)],
  });
}

function asText(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** Half a surrogate pair has no proper escape, so it gets the bytes that a careless encoder would give it. */
function escaped(value: unknown): string {
  const wholeParts = asText(value).split(/\p{Surrogate}/u);
  return wholeParts.map(encodeURIComponent).join('%ED%A0%80');
}

/** An empty segment, or one of dots, would make it another route's address. */
function pathSegment(value: unknown): string {
  return escaped(value).replace(/^\.*$/, '-');
}
