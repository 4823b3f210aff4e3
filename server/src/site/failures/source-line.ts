import { SourceMap, type SourceMapPayload } from 'node:module';
import { artifactLayout, type BrowserError } from '@brace/contract';
import type { FileStore } from '../../platform/files/file-store.ts';
import { fileKeys, readJson } from '../releases/storage.ts';

/** Every browser ends a frame in the script's address, its line and its column. A retried script has a query. */
const frame = /\/_mf\/([\w-]+)\/([\w.-]+\.js)(?:\?retry=\d+)?:(\d{1,7}):(\d{1,9})/g;

/**
 * The file and line in the checkout that a report's stack leads to, or nothing. The package's own code says more than
 * the shared code or the library that it called.
 */
export async function sourceLineOf(files: FileStore, report: BrowserError): Promise<string> {
  const key = fileKeys.artifactFile(report.package, report.version, artifactLayout.sourceMaps);
  const stored = new Map(Object.entries((await readJson<Record<string, SourceMapPayload>>(files, key)) ?? {}));
  const parsed = new Map<string, SourceMap>();
  const lines: string[] = [];

  for (const [, packageName, script = '', line, column] of report.message.matchAll(frame)) {
    const payload = packageName === report.package && stored.get(script);
    if (!payload) continue;
    const map = parsed.get(script) ?? new SourceMap(payload);
    parsed.set(script, map);

    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if ('originalSource' in entry && entry.originalSource)
      lines.push(`${entry.originalSource}:${entry.originalLine + 1}`);
  }

  const ours = lines.filter((line) => !line.includes('node_modules/'));
  return ours.find((line) => line.startsWith(`${report.package}/`)) ?? ours[0] ?? lines[0] ?? '';
}
