import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

/** Some answers name the site's address. Nothing connects to it. */
export const recordedOrigin = 'http://localhost:3000';

export const checksumOf = (content) => createHash('sha256').update(content).digest('hex');

/** The addresses of the files that an answer offers. */
function filesIn(answer) {
  if (typeof answer !== 'object' || answer === null) return [];
  return answer.url && answer.name ? [answer.url] : Object.values(answer).flatMap(filesIn);
}

const isDownload = (path) => /[./](csv|pdf|eml)(\?|$)/.test(path);

/** Of a file that is no text, it keeps the checksum. */
async function answerTo(visitor, path) {
  const { statusCode, headers, body, rawPayload } = await visitor.get(path);
  assert.equal(statusCode, 200, `${path}: ${body}`);

  if (!headers['content-disposition']) return { json: JSON.parse(body) };
  if (headers['content-type'].startsWith('text/csv')) return { file: body.replace(/^\uFEFF/, '') };
  return { sha256: checksumOf(rawPayload) };
}

/** A line for each call, and for each file that an answer offers. */
export async function recordAnswers(people) {
  const lines = [];
  const downloads = [];

  for (const { login, visitor, paths } of people) {
    const files = new Set(paths.filter(isDownload));
    for (const path of paths.filter((each) => !isDownload(each))) {
      const answer = await answerTo(visitor, path);
      lines.push({ login, path, ...answer });
      for (const file of filesIn(answer.json)) files.add(file);
    }
    downloads.push(...[...files].map((path) => ({ login, visitor, path })));
  }

  // Last, since the portal notes the time of some, and shows that in other answers.
  for (const { login, visitor, path } of downloads) lines.push({ login, path, ...(await answerTo(visitor, path)) });
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}
