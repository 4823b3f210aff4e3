import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { assetPath, entryChunk, type LiveRemote, type RemoteDeclaration } from '@brace/contract';
import { type CompileContent, type CompiledContent, contentFolders } from '../preset/content-plugin.ts';
import { exposedParts, remoteConfig } from '../preset/remote-config.ts';
import { declarationFile, packageDir } from '../workspace.ts';

export type HotRemote = Awaited<ReturnType<typeof hotRemote>>;

async function compilerOf(name: string): Promise<CompileContent | undefined> {
  const file = path.join(packageDir(name), 'compiler/index.ts');
  return existsSync(file) ? (await import(pathToFileURL(file).href)).compileContent : undefined;
}

/** A remote that the dev server builds and serves itself, with its drafts. */
export async function hotRemote(name: string) {
  const { remote }: { remote: RemoteDeclaration } = await import(pathToFileURL(declarationFile(name)).href);
  const compile = await compilerOf(name);
  const publishedAt = new Date().toISOString();
  // Those of earlier compilations stay, for a tab that has not reloaded yet.
  const files: CompiledContent['files'] = new Map();
  const printed = new Set<string>();

  /** Compiles its content anew. */
  async function current(): Promise<{ live: LiveRemote; contentPaths: string[] }> {
    const compiled = await compile?.(contentFolders(name));
    for (const [file, content] of compiled?.files ?? []) files.set(file, content);

    for (const warning of compiled?.warnings ?? []) {
      if (!printed.has(warning)) console.warn(`Warning: ${warning}`);
      printed.add(warning);
    }

    const edition = compiled?.drafts ?? compiled?.published;
    const declaration = { ...remote, ...edition };
    const live = {
      name,
      version: 'dev',
      ...exposedParts(declaration),
      menu: declaration.menu,
      catalogue: edition?.content.catalogue,
      entryUrl: `${assetPath(name)}${entryChunk}.js`,
      publishedAt,
    };
    return { live, contentPaths: edition?.content.pages.map((page) => page.path) ?? [] };
  }

  return {
    config: remoteConfig('dev', name, remote),
    watchedFolders: compile ? [contentFolders(name).contentDir] : [],
    current,
    contentFile: (url: string) => (url.startsWith(assetPath(name)) ? files.get(path.posix.basename(url)) : undefined),
  };
}
