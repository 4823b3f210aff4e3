import type { Filling, LiveRemote, SiteData } from '@brace/contract';

export interface RemoteFilling {
  remote: LiveRemote;
  filling: Filling;
}

export function fillingsOf({ remotes }: SiteData, slots: string[] = []): RemoteFilling[] {
  return remotes
    .flatMap((remote) => remote.fillings?.map((filling) => ({ remote, filling })) ?? [])
    .filter(({ filling }) => slots.includes(filling.slot));
}
