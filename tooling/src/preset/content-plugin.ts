import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { artifactLayout, type Content, type RemoteDeclaration } from '@brace/contract';
import type { RspackPluginInstance } from '@rspack/core';
import { artifactsDir, distDir, packageDir } from '../workspace.ts';

/** A remote as its content makes it: all its routes and menu entries, with the pages under them. */
export interface Edition extends Pick<RemoteDeclaration, 'routes' | 'menu'> {
  content: Content;
}

export interface CompiledContent {
  published?: Edition;
  /** With the drafts too, if there are any. */
  drafts?: Edition;
  files: Map<string, { size: number; read(): Promise<Buffer> }>;
  warnings: string[];
}

/** What a remote's `compiler/index.ts` exports as `compileContent`. It throws the mistakes that it finds. */
export type CompileContent = (folders: { contentDir: string; cacheDir: string }) => Promise<CompiledContent>;

export function contentFolders(name: string) {
  return { contentDir: path.join(packageDir(name), 'src/content'), cacheDir: path.join(distDir, '.photos') };
}

/** A file's name follows from what it holds, so one that the last build wrote whole stays as it is. */
async function writeFiles(folder: string, files: CompiledContent['files']): Promise<void> {
  await mkdir(folder, { recursive: true });
  const kept = new Set<string>();
  for (const name of await readdir(folder)) {
    const file = path.join(folder, name);
    if ((await stat(file)).size === files.get(name)?.size) kept.add(name);
    else await rm(file);
  }
  for (const [name, { read }] of files) if (!kept.has(name)) await writeFile(path.join(folder, name), await read());
}

/** Compiles the content before the code, and puts its files into the artifact. `compiled` is there from then on. */
export function contentPlugin(name: string, compile: CompileContent) {
  let compiled: CompiledContent | undefined;

  const plugin: RspackPluginInstance = {
    apply(compiler) {
      compiler.hooks.make.tapPromise('content', async (compilation) => {
        try {
          compiled = await compile(contentFolders(name));
          await writeFiles(path.join(artifactsDir, name, artifactLayout.contentFiles), compiled.files);
          for (const warning of compiled.warnings) console.warn(`Warning: ${warning}`);
        } catch (error) {
          // Without a stack, which says nothing to whoever wrote the file.
          compilation.errors.push({ name: 'Content', message: error instanceof Error ? error.message : String(error) });
        }
      });
    },
  };
  return { plugin, compiled: () => compiled };
}
