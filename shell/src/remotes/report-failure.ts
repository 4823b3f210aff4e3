import type { SiteData } from '@brace/contract';
import type { Package } from './send-report.ts';

const componentStacks = new WeakMap<Error, string | undefined>();

/** Most visits never need it. If it cannot be fetched, a report would not arrive either. */
function withReporter(use: (reporter: typeof import('./send-report.ts')) => void): void {
  import(/* webpackChunkName: "faults" */ './send-report.ts').then(use, () => undefined);
}

/** An error that React itself throws has none of the remote's code in its stack, so the components must say where. */
export function onCaughtError(error: unknown, { componentStack }: { componentStack?: string }): void {
  console.error(error);
  if (error instanceof Error) componentStacks.set(error, componentStack);
}

export function reportFailure(remote: Package, error: unknown): void {
  console.error(`${remote.name} ${remote.version} failed:`, error);
  const place = error instanceof Error ? componentStacks.get(error) : undefined;
  const { pathname: path } = location;
  withReporter(({ sendReport }) => sendReport(remote, { error, place, path }));
}

export function reportUncaughtErrors(site: SiteData): void {
  function report(error: unknown, place?: string) {
    const { pathname: path } = location;
    withReporter(({ sendUncaught }) => sendUncaught(site, { error, place, path }));
  }

  // Where only text was thrown, the event alone knows the place.
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    report(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', (event) => report(event.reason));
}
