import type { CreatedPreview, PackageFailure, ReleaseOverview, SiteChange } from '@brace/contract';

const shownChanges = 20;
const shownFailures = 10;

export function describeChanges({ changes }: SiteChange): string[] {
  const lines = Object.entries(changes).map(
    ([name, { from, to }]) => `${name} ${from ?? 'absent'} → ${to ?? 'absent'}`,
  );
  return lines.length > 0 ? lines : ['no package changed'];
}

function describeSize(bytes = 0, bytesBefore = 0): string {
  const format = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const change = ((bytes - bytesBefore) / 1000).toLocaleString('en', { ...format, signDisplay: 'exceptZero' });
  return `${(bytes / 1000).toLocaleString('en', format)} KB (${change})`;
}

export function describeSizes({ sizes }: Pick<CreatedPreview, 'sizes'>): string[] {
  return Object.entries(sizes).map(
    ([name, { from, to }]) =>
      `Size of ${name}: entry ${describeSize(to?.entry, from?.entry)}, all files ${describeSize(to?.total, from?.total)}`,
  );
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];
}

const joined = (...parts: string[]) => parts.filter(Boolean).join('  ');

function describeFailure(failure: PackageFailure, live: ReleaseOverview['live']): string[] {
  const { package: name, version, count, lastAt, source, path, message, rollbackCommand } = failure;
  const details = [joined(source, path), message, rollbackCommand && `To roll back: ${rollbackCommand}`];
  return [
    joined(version, name, live.packages[name] === version ? 'live' : '', `reports: ${count}`, `last ${lastAt}`),
    ...details.filter(Boolean).map((line) => `  ${line}`),
  ];
}

export function describeOverview({ live, previews, history, failures }: ReleaseOverview): string {
  const liveLines = Object.entries(live.packages)
    .sort()
    .map(([name, version]) => joined(version, name));
  const previewLines = previews.map(({ id, packages, actor, commit, expiresAt }) =>
    joined(id, Object.keys(packages).join(', '), actor, commit, `until ${expiresAt}`),
  );
  const historyLines = history
    .slice(0, shownChanges)
    .flatMap((change) => [
      joined(change.createdAt, change.action, change.actor, change.commit),
      ...describeChanges(change).map((line) => `  ${line}`),
    ]);
  const failureLines = failures.slice(0, shownFailures).flatMap((failure) => describeFailure(failure, live));
  return [
    ...section(`Live: release ${live.id}`, liveLines),
    ...section('Errors in browsers', failureLines),
    ...section('Previews', previewLines),
    ...section('History', historyLines),
  ].join('\n');
}
