import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { rootDir } from './workspace.ts';

const markdown = new MarkdownIt();
const manual = readdirSync(path.join(rootDir, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...manual.map((name) => `docs/${name}`)];

const blocksOf = (file) => markdown.parse(readFileSync(file, 'utf8'), {});

function relativeLinksIn(file) {
  return blocksOf(file)
    .flatMap((block) => block.children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map(String)
    .filter((link) => !URL.canParse(link));
}

/** The anchors that GitHub gives to the headings. */
function anchorsIn(file) {
  const slugger = new Slugger();
  return blocksOf(file)
    .filter((_block, index, blocks) => blocks[index - 1]?.type === 'heading_open')
    .map((heading) => slugger.slug(heading.children.map((token) => token.content).join('')));
}

function resolves(link, page) {
  const [target, anchor] = link.split('#').map(decodeURIComponent);
  const file = target ? path.join(path.dirname(page), target) : page;
  return existsSync(file) && (!anchor || anchorsIn(file).includes(anchor));
}

it.each(pages)('every relative link in %s leads to a file and a heading that exist', (name) => {
  const page = path.join(rootDir, name);

  expect(relativeLinksIn(page).filter((link) => !resolves(link, page))).toEqual([]);
});
