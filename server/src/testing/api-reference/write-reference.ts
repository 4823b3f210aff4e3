import { areaOf, areas, otherCalls } from './areas.ts';
import type { Call } from './read-calls.ts';
import { type Schema, shapeOf } from './shapes.ts';

const introduction = (level: string) => `# Call reference

This page lists every call of API level ${level}, for somebody who writes a script or a remote. Read [The API](api.md)
first for logging in, paging and retries, and see [Error codes](api-errors.md) for the refusals. Types, lengths and
deeper fields are in the full schemas, which a running portal serves at \`/api/openapi.json\`.

\`npm run docs\` generates this page from the server's routes. To change a text, edit the route's \`summary\` or
\`description\`.

- **Who** names those whom the server lets in. \`owner\`, \`technical\` and \`billing\` are the
  [roles in a client's company](companies.md#roles). A founder may also make the calls that say "as staff". A deploy
  token is what the [release commands](releasing.md) send.
- A field with \`?\` is optional. \`a|b\` lists the values that a field takes, \`[…]\` is a list, and \`{…}\` is an object whose
  fields are left out here.
- A **form** is sent as \`multipart/form-data\`, or as JSON if it has no files.`;

/** Repeating a shorter answer is easier on the reader than a link to it. */
const longAnswer = 120;

const nameOf = ({ method, path }: Call) => `${method} ${path}`;
const anchorOf = (heading: string) =>
  `#${heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')}`;
const requestShape = (schema: Schema) => `\`${shapeOf(schema, { depth: 2, showsValues: true })}\``;

function answerShape({ responses }: Call): string | undefined {
  const schema = responses[200].content?.['application/json']?.schema;
  return schema && shapeOf(schema, { depth: 2, showsValues: false });
}

function describeQuery({ parameters = [] }: Call): string | undefined {
  const fields = parameters.filter((parameter) => parameter.in === 'query');
  if (fields.length === 0) return undefined;
  return requestShape({
    properties: Object.fromEntries(fields.map(({ name, schema }) => [name, schema])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  });
}

function describeAnswer(call: Call, calls: Call[]): string {
  const shape = answerShape(call);
  if (!shape) return 'a file';

  const first = shape.length > longAnswer && calls.find((other) => answerShape(other) === shape);
  return first && first !== call ? `as for [\`${nameOf(first)}\`](${anchorOf(nameOf(first))})` : `\`${shape}\``;
}

function describeCall(call: Call, calls: Call[]): string {
  const json = call.requestBody?.content['application/json']?.schema;
  const form = call.requestBody?.content['multipart/form-data']?.schema;
  const headers = call.parameters?.filter((parameter) => parameter.in === 'header') ?? [];

  const facts = Object.entries({
    Who: json?.properties?.recaptchaToken
      ? `${call.callers}, after the [bot check](api.md#the-bot-check)`
      : call.callers,
    Header: headers.map(({ name }) => `\`${name}\``).join(', '),
    Query: describeQuery(call),
    Body: json && requestShape(json),
    Form: form && requestShape(form),
    Answer: describeAnswer(call, calls),
  });
  return [
    `### \`${nameOf(call)}\``,
    [`${call.summary}.`, call.description].filter(Boolean).join(' '),
    facts.flatMap(([label, text]) => (text ? `- ${label}: ${text}` : [])).join('\n'),
  ].join('\n\n');
}

/** The clients' calls come before the founders', and the order in which routes are registered plays no part. */
function inReadingOrder(calls: Call[]): Call[] {
  const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
  const keyOf = ({ callers, path, method }: Call) =>
    `${Number(callers === 'founder')} ${path.replace(/^\/api/, '').replace(/{\w+}/g, '*')} ${methods.indexOf(method)}`;
  return calls.toSorted((first, second) => (keyOf(first) < keyOf(second) ? -1 : 1));
}

export function writeReference({ level, calls }: { level: string; calls: Call[] }): string {
  const sections = [...areas, otherCalls].map((area) => ({
    ...area,
    calls: inReadingOrder(calls.filter(({ path }) => areaOf(path) === area)),
  }));
  const listed = sections.flatMap((section) => section.calls);

  const contents = sections.map(
    ({ title, guide, calls }) => `| [${title}](${anchorOf(title)}) | ${calls.length} | [${guide}](${guide}) |`,
  );
  const blocks = [
    introduction(level),
    ['| Area | Calls | Explained in |', '| --- | --- | --- |', ...contents].join('\n'),
    ...sections.flatMap(({ title, calls }) => [`## ${title}`, ...calls.map((call) => describeCall(call, listed))]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
