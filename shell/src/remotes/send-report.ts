import type { BrowserError, SiteData } from '@brace/contract';

const maxReports = 10;
const reported = new Set<string>();

export interface Package {
  name: string;
  version: string;
}

interface Fault {
  error: unknown;
  /** Frames that the error's own stack may lack. */
  place?: string;
  /** Without the page's query, which may hold a reset code. */
  path: string;
}

/** Safari and Firefox leave the message out of the stack. A long one must leave room for the frames. */
function textOf({ error, place = '' }: Fault): string {
  const stack = error instanceof Error ? error.stack : '';
  const frames = `${stack}\n${place}`.split('\n').filter((line) => /\/_mf\/.*:\d+:\d+/.test(line));
  return [String(error).slice(0, 500), ...frames].join('\n');
}

/** Each fault once. */
export function sendReport({ name, version }: Package, fault: Fault): void {
  const report: BrowserError = {
    package: name,
    version,
    path: fault.path.slice(0, 200),
    // The server refuses half an emoji, and NUL.
    message: textOf(fault)
      .slice(0, 2000)
      .replace(/\p{Cs}|\0/gu, ''),
  };
  if (reported.has(report.message) || reported.size >= maxReports) return;
  reported.add(report.message);

  // Not through the shared client, which may be what has failed.
  const headers = { 'content-type': 'application/json' };
  fetch('/api/browser-errors', { method: 'POST', headers, body: JSON.stringify(report), keepalive: true }).catch(
    () => undefined,
  );
}

/** Blames the first remote in the stack, else the shell. An extension's errors name neither, and are left alone. */
export function sendUncaught({ remotes, shellVersion }: SiteData, fault: Fault): void {
  const names = [...textOf(fault).matchAll(/\/_mf\/([\w-]+)\//g)].map(([, name]) => name);
  const [remote] = names.flatMap((name) => remotes.filter((each) => each.name === name));
  if (names.length > 0) sendReport(remote ?? { name: 'shell', version: shellVersion }, fault);
}
