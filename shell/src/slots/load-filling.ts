import type { Language } from '@brace/contract';
import type { ComponentType } from 'react';
import { loadRemoteWords } from '../language/words.ts';
import { loadExposed } from '../remotes/load-exposed.ts';
import type { RemoteFilling } from './live-fillings.ts';

interface Load {
  promise: Promise<ComponentType>;
  /** Set once it has arrived, since waiting even for a settled promise would show the placeholder. */
  component?: ComponentType;
  hasFailed?: boolean;
}

const loads = new Map<string, Load>();

const keyOf = ({ remote, filling }: RemoteFilling, language: Language) =>
  `${remote.name} ${filling.component} ${language}`;

/** Fetches a filling's code and its words, once. */
export function loadFilling(wanted: RemoteFilling, language: Language): Load {
  const known = loads.get(keyOf(wanted, language));
  if (known) return known;

  const { remote, filling } = wanted;
  const files = Promise.all([
    loadExposed<{ default: ComponentType }>(remote.name, filling.component),
    loadRemoteWords(remote.name, language),
  ]);
  const load: Load = {
    promise: files.then((loaded) => {
      load.component = loaded[0].default;
      return load.component;
    }),
  };
  load.promise.catch(() => {
    load.hasFailed = true;
  });

  loads.set(keyOf(wanted, language), load);
  return load;
}

/** A failure is kept for the slot to show, until somebody tries again or opens another page. */
export function forgetFailedLoads(): void {
  for (const [key, { hasFailed }] of loads) if (hasFailed) loads.delete(key);
}
