import type { BrowserError, SiteData } from '@brace/contract';

const maxReports = 10;
const reported = new Set<string>();
const componentStacks = new WeakMap<Error, string | undefined>();

interface Package {
  name: string;
  version: string;
}

function textOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Safari and Firefox leave the message out of the stack. A long one must leave room for the frames.
  const frames = `${error.stack}${componentStacks.get(error) ?? ''}`
    .split('\n')
    .filter((line) => /:\d+:\d+/.test(line));
  return [String(error).slice(0, 500), ...frames].join('\n');
}

/** An error that React itself throws has none of the remote's code in its stack, so the components must say where. */
export function onCaughtError(error: unknown, { componentStack }: { componentStack?: string }): void {
  console.error(error);
  if (error instanceof Error) componentStacks.set(error, componentStack);
}

/** Each fault once, and only the path of the page: its query may hold a reset code. */
function sendReport({ name, version }: Package, error: unknown): void {
  const report: BrowserError = {
    package: name,
    version,
    path: location.pathname.slice(0, 200),
    // The server refuses half an emoji.
    message: textOf(error)
      .slice(0, 2000)
      .replace(/\p{Cs}/gu, ''),
  };
  if (reported.has(report.message) || reported.size >= maxReports) return;
  reported.add(report.message);

  // Not through the shared client, which may be what has failed.
  const headers = { 'content-type': 'application/json' };
  fetch('/api/browser-errors', { method: 'POST', headers, body: JSON.stringify(report), keepalive: true }).catch(
    () => undefined,
  );
}

export function reportFailure(remote: Package, error: unknown): void {
  console.error(`${remote.name} ${remote.version} failed:`, error);
  sendReport(remote, error);
}

/** Blames the first remote in the stack, else the shell. An extension's errors name neither, and are left alone. */
export function reportUncaughtErrors({ remotes, shellVersion }: SiteData): void {
  function report(error: unknown, place = '') {
    // Where only text was thrown, the event alone knows the place.
    const text = `${textOf(error)}\n${place}`;
    const names = [...text.matchAll(/\/_mf\/([\w-]+)\//g)].map(([, name]) => name);
    const remote = names.flatMap((name) => remotes.filter((each) => each.name === name))[0];
    if (names.length > 0) sendReport(remote ?? { name: 'shell', version: shellVersion }, text);
  }

  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    report(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', (event) => report(event.reason));
}
