import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { compileContent } from '../index.ts';

export function post(body = 'Some words.', frontMatter: Record<string, string | undefined> = {}): string {
  const fields = { title: 'A post', description: 'What it is about.', date: '2027-03-15', ...frontMatter };
  const lines = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return ['---', ...lines, '---', body].join('\n');
}

/** Compiles a content folder that holds these files. */
export async function compileFiles(files: Record<string, string | Buffer>) {
  const dir = await mkdtemp(path.join(tmpdir(), 'portal-content-'));
  onTestFinished(() => rm(dir, { recursive: true }));
  const folders = { contentDir: path.join(dir, 'content'), cacheDir: path.join(dir, 'cache') };
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folders.contentDir, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  }

  const compiled = await compileContent(folders);
  const read = async (name = '') => compiled.files.get(name)?.read();
  const json = async (name?: string) => JSON.parse(String(await read(name)));

  /** What a reader of that language gets there. */
  function contentAt(address: string, language = 'en', edition = compiled.published) {
    return json(edition?.content.pages.find((page) => page.path === address)?.data[language]);
  }
  return { ...compiled, folders, read, json, contentAt };
}

/** The body of a post whose Markdown starts in line 6, beside any other files. */
export async function compileBody(markdown: string, others: Record<string, string | Buffer> = {}) {
  const compiled = await compileFiles({ 'blog/a.en.md': post(markdown), ...others });
  const declared = compiled.published?.content.pages.find((page) => page.path === '/blog/a')?.texts?.en;
  return { ...compiled, declared, body: (await compiled.contentAt('/blog/a')).data.body };
}
