import { apiLevel, type Manifest, type RemoteManifest, type ShellManifest } from '@brace/contract';
import { Refusal } from './refusal.ts';

const serverPrefixes = ['/api', '/auth', '/orders', '/healthz', '/brand', '/_mf', '/_preview'];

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

function routeClashes(remotes: RemoteManifest[]): string[] {
  const owners = new Map<string, string>();
  const clashes: string[] = [];
  for (const { name, routes } of remotes) {
    for (const { path } of routes) {
      const owner = isServerPath(path) ? 'the server' : owners.get(path);
      if (owner) clashes.push(`${name} and ${owner} both claim ${path}`);
      owners.set(path, name);
    }
  }
  return clashes;
}

/** Sorts the packages into the shell and its remotes, or throws with every reason why they do not fit together. */
export function checkComposition(manifests: Manifest[]): { shell: ShellManifest; remotes: RemoteManifest[] } {
  const shell = manifests.find((manifest) => manifest.kind === 'shell');
  const remotes = manifests.filter((manifest) => manifest.kind === 'remote');
  if (!shell) throw new Refusal('There is no shell among the packages');

  const faults = [
    ...unmetApiLevels(manifests),
    ...remotes.flatMap((remote) => [...otherReact(shell, remote), ...missingExports(shell, remote)]),
    ...routeClashes(remotes),
  ];
  if (faults.length > 0) throw new Refusal(faults.join('; '));
  return { shell, remotes };
}

/** Addresses that the server answers itself, so no page can have them. */
export function isServerPath(path: string): boolean {
  return serverPrefixes.some((prefix) => path === prefix || path.startsWith(`${prefix}/`));
}
