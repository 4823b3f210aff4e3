import type { SiteChange } from '@brace/contract';
import { dirtyMark, holdsCommit } from './checkout.ts';

export interface Doubt {
  packageName: string;
  /** The checkout has its full history, and the commit is not in it. */
  isCertain: boolean;
  text: string;
}

function doubtAbout(packageName: string, { commit, actor }: SiteChange, checkoutDir?: string): Doubt | undefined {
  const origin = `The live ${packageName} was released by ${actor} from commit ${commit}`;
  const doubt = (text: string, isCertain = false) => ({ packageName, isCertain, text: `${origin}, ${text}.` });

  const isHeld = holdsCommit(commit.replace(dirtyMark, ''), checkoutDir);
  if (isHeld === false) return doubt('which this checkout does not contain', true);
  if (isHeld === undefined) return doubt('and there is no full history here to tell whether this build contains it');
  return commit.endsWith(dirtyMark) ? doubt('with uncommitted changes, which this build may lack') : undefined;
}

/** Whose work a release of these packages from here may undo. `history` is newest first. */
export function unmergedWork(names: string[], history: SiteChange[], checkoutDir?: string): Doubt[] {
  return names.flatMap((name) => {
    const latest = history.find(({ changes }) => name in changes);
    const isLiveFromCommit = latest?.commit && latest.changes[name]?.to;
    return (isLiveFromCommit && doubtAbout(name, latest, checkoutDir)) || [];
  });
}

/** What a start says of the builds that differ from the live versions. */
export function adviceOnBuilds(names: string[], history: SiteChange[], checkoutDir?: string): string[] {
  const doubts = unmergedWork(names, history, checkoutDir);
  const advised = names.filter((name) => !doubts.some((doubt) => doubt.isCertain && doubt.packageName === name));

  const lines = doubts.map(({ isCertain, text }) => (isCertain ? `${text} It stays live.` : `Warning: ${text}`));
  if (advised.length === 0) return lines;
  return [`Built, but not live: ${advised.join(', ')}. To release: portal release ${advised.join(' ')}`, ...lines];
}
