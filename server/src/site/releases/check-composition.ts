import {
  apiLevel,
  hasParameters,
  type Manifest,
  type RemoteManifest,
  type ShellManifest,
  shellAbilities,
} from '@brace/contract';
import { routeFaults } from './check-routes.ts';
import { languagesOf } from './languages.ts';
import { Refusal } from './refusal.ts';

function unmetApiLevels(manifests: Manifest[]): string[] {
  return manifests
    .filter((manifest) => manifest.apiLevel > apiLevel)
    .map((manifest) => `${manifest.name} needs API level ${manifest.apiLevel}, and this server has ${apiLevel}`);
}

function missingExports(shell: ShellManifest, remote: RemoteManifest): string[] {
  return Object.entries(remote.needs).flatMap(([module, names]) =>
    names
      .filter((name) => !shell.provides[module]?.includes(name))
      .map((name) => `${remote.name} needs ${name} from ${module}, which the shell does not provide`),
  );
}

/** Within one major version, comparing the exports says all that there is to say. */
function otherReact(shell: ShellManifest, { name, reactVersion }: RemoteManifest): string[] {
  const major = (version: string) => version.split('.')[0];
  if (!reactVersion || !shell.reactVersion || major(reactVersion) === major(shell.reactVersion)) return [];
  return [`${name} is built for React ${reactVersion}, and the shell provides ${shell.reactVersion}`];
}

function missingAbilities(
  shell: ShellManifest,
  { name, routes, menu, fillings = [], content }: RemoteManifest,
): string[] {
  const isNeeded: Record<(typeof shellAbilities)[number], boolean> = {
    fillings: fillings.length > 0,
    'route parameters': routes.some(({ path }) => hasParameters(path)),
    'the office layout': routes.some(({ layout }) => layout === 'office') || menu.some(({ area }) => area === 'office'),
    'content pages': content !== undefined,
  };
  return shellAbilities
    .filter((ability) => isNeeded[ability] && !shell.abilities?.includes(ability))
    .map((ability) => `${name} needs a newer shell, for ${ability}`);
}

function missingLabels(remote: RemoteManifest): string[] {
  return remote.menu.flatMap(({ to, labels }) =>
    languagesOf(remote)
      .filter((language) => !labels[language])
      .map((language) => `${remote.name} has no ${language} label in its menu entry for ${to}`),
  );
}

/** Sorts the packages into the shell and its remotes, or throws with every reason why they do not fit together. */
export function checkComposition(manifests: Manifest[]): { shell: ShellManifest; remotes: RemoteManifest[] } {
  const shell = manifests.find((manifest) => manifest.kind === 'shell');
  const remotes = manifests.filter((manifest) => manifest.kind === 'remote');
  if (!shell) throw new Refusal('There is no shell among the packages');

  const faults = [
    ...unmetApiLevels(manifests),
    ...remotes.flatMap((remote) => [
      ...otherReact(shell, remote),
      ...missingExports(shell, remote),
      ...missingAbilities(shell, remote),
      ...missingLabels(remote),
    ]),
    ...routeFaults(remotes),
  ];
  if (faults.length > 0) throw new Refusal(faults.join('; '));
  return { shell, remotes };
}
