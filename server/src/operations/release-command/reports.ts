import type { CreatedPreview, ReleaseOverview, SiteChange } from '@brace/contract';

const shownChanges = 20;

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

export function describeOverview({ live, previews, history }: ReleaseOverview): string {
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
  return [
    ...section(`Live: release ${live.id}`, liveLines),
    ...section('Previews', previewLines),
    ...section('History', historyLines),
  ].join('\n');
}
