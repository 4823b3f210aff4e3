import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { artifactLayout, type Manifest, manifest } from '@brace/contract';
import type { ReadContentFile } from './content-files.ts';
import { Refusal } from './refusal.ts';

/** One package's build. */
export interface Artifact {
  manifest: Manifest;
  nodeBundle: Buffer;
  browserFiles: Map<string, Buffer>;
  /** Builds of release 0.1.0 have none. */
  sourceMaps?: Buffer;
  /** They may be too many to hold in memory. */
  readContentFile?: ReadContentFile;
}

export function matchesHash(content: Buffer | undefined, integrity: string | undefined): boolean {
  return content !== undefined && `sha384-${createHash('sha384').update(content).digest('base64')}` === integrity;
}

export function checkHashes({ manifest: { name, files, nodeBundleHash }, nodeBundle, browserFiles }: Artifact): void {
  const fileNames = new Set([...Object.keys(files), ...browserFiles.keys()]);
  const damaged = [...fileNames].filter((file) => !matchesHash(browserFiles.get(file), files[file]));
  if (!matchesHash(nodeBundle, nodeBundleHash)) damaged.push(artifactLayout.nodeBundle);
  if (damaged.length > 0) throw new Refusal(`${damaged[0]} of ${name} does not match its hash`);
}

export async function readBuiltArtifact(packagesDir: string, packageName: string): Promise<Artifact> {
  const read = (...path: string[]) => readFile(join(packagesDir, packageName, ...path));
  try {
    const described = manifest.parse(JSON.parse(String(await read(artifactLayout.manifest))));
    const browserFiles = new Map<string, Buffer>();
    for (const name of Object.keys(described.files))
      browserFiles.set(name, await read(artifactLayout.browserFiles, name));
    const sourceMaps = await read(artifactLayout.sourceMaps).catch(() => undefined);
    return {
      manifest: described,
      nodeBundle: await read(artifactLayout.nodeBundle),
      browserFiles,
      sourceMaps,
      readContentFile: (name) => read(artifactLayout.contentFiles, name).catch(() => undefined),
    };
  } catch (cause) {
    throw new Error(`The build of ${packageName} cannot be read`, { cause });
  }
}

/** Reads a folder that holds one folder for each built package. */
export async function readBuiltArtifacts(packagesDir: string): Promise<Artifact[]> {
  const entries = await readdir(packagesDir, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(names.sort().map((name) => readBuiltArtifact(packagesDir, name)));
}

export function versionsOf(artifacts: Artifact[]): Record<string, string> {
  return Object.fromEntries(artifacts.map(({ manifest: { name, version } }) => [name, version]));
}
