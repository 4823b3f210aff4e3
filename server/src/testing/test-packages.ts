import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { languageCodes, shellAbilities } from '@brace/contract';

const integrityOf = (content: string) => `sha384-${createHash('sha384').update(content).digest('base64')}`;

/**
 * A shell's node bundle at its smallest: each page is what its remote's bundle exports, then the agency's name.
 * A content page is its data file.
 */
const shellBundle = `process.once('message', ({ site, content }) => {
  const routes = site.remotes.flatMap(({ name, routes }) =>
    routes.filter(({ hasContent }) => !hasContent).map(({ path }) => [path, require('./' + name + '.cjs')]));
  const pages = [...routes, ['*', 'Not found']].flatMap(([path, text]) =>
    site.settings.languages.map((language) => ({ path, language, html: [text, language, site.settings.name].join(' ') })));
  const packs = content.pages.map(({ path, data }) => {
    const variants = site.settings.languages.map((language) => ({ path, language, html: content.files[data[language]] }));
    return { paths: [path], packed: require('node:zlib').brotliCompressSync(JSON.stringify(variants)).toString('base64') };
  });
  process.send({ pages, packs });
});`;

export const wordsOf = (languages: readonly string[]) => ({
  chunks: Object.fromEntries(languages.map((language) => [`words-${language}`, []])),
});

async function writePackage(packagesDir: string, name: string, nodeBundle: string, description: object) {
  const script = `/* ${nodeBundle} */`;
  const version = createHash('sha256')
    .update(JSON.stringify([nodeBundle, description]))
    .digest('hex')
    .slice(0, 16);
  const entry = `entry.${version}.js`;
  const files = { [entry]: integrityOf(script) };
  const manifest = {
    name,
    version,
    apiLevel: 1,
    reactVersion: '19.0.0',
    entry,
    files,
    ...wordsOf(languageCodes),
    nodeBundleHash: integrityOf(nodeBundle),
    ...description,
  };

  const folder = join(packagesDir, name);
  await mkdir(join(folder, 'web'), { recursive: true });
  await writeFile(join(folder, 'web', entry), script);
  await writeFile(join(folder, 'node.cjs'), nodeBundle);
  await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
  return { entryFile: join(folder, 'web', entry), entryUrl: `/_mf/${name}/${entry}`, script };
}

export function writeShell(packagesDir: string, changes = {}) {
  return writePackage(packagesDir, 'shell', shellBundle, {
    kind: 'shell',
    provides: { react: ['useState'] },
    abilities: shellAbilities,
    ...changes,
  });
}

export function routeTo(path: string, changes = {}) {
  return { path, page: 'page', layout: 'plain', guard: 'public', prerender: false, indexed: false, ...changes };
}

export function menuEntryTo(to: string, changes = {}) {
  const labels = Object.fromEntries(languageCodes.map((language) => [language, 'Entry']));
  return { area: 'header', to, position: 10, labels, ...changes };
}

/** `contents` are its content files. */
export async function writeRemote(
  packagesDir: string,
  { name = 'mf-home', paths = ['/'], code = "module.exports = 'Home'", contents = {}, ...changes } = {},
) {
  const contentFiles: Record<string, number> = {};
  await mkdir(join(packagesDir, name, 'content'), { recursive: true });
  for (const [file, content] of Object.entries<Buffer>(contents)) {
    await writeFile(join(packagesDir, name, 'content', file), content);
    contentFiles[file] = content.length;
  }

  return writePackage(packagesDir, name, code, {
    kind: 'remote',
    routes: paths.map((path) => routeTo(path, { prerender: true, indexed: true })),
    tiers: [],
    menu: [],
    needs: { react: ['useState'] },
    contentFiles,
    ...changes,
  });
}
