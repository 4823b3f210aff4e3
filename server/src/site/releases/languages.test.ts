import { languageCodes, languageKey } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { deployableSite, saying, shop } from '../../testing/deployable-site.ts';
import { menuEntryTo, wordsOf, writeRemote, writeShell } from '../../testing/test-packages.ts';

// To a server that knows Bulgarian, packages without it are as the released ones are to a server that has learned French.
const earlierLanguages = languageCodes.filter((code) => code !== 'bg');
const labels = Object.fromEntries(earlierLanguages.map((code) => [code, 'Home']));

async function siteBeforeBulgarian() {
  const site = await deployableSite();
  await writeShell(site.packagesDir, wordsOf(earlierLanguages));
  await writeRemote(site.packagesDir, { ...wordsOf(earlierLanguages), menu: [menuEntryTo('/', { labels })] });
  expect((await site.publish({ name: 'Agency' })).warning).toBeUndefined();

  async function releaseShell() {
    await writeShell(site.packagesDir);
    await site.switchTo(await site.upload('shell'));
  }
  return { ...site, releaseShell };
}

describe('a new language', () => {
  it('falls back to English, sets no cookie and is in no sitemap while a package lacks it', async () => {
    const site = await siteBeforeBulgarian();
    await site.releaseShell();
    const visitor = site.visitor();

    expect([await site.textOf('/?lang=bg', visitor), visitor.cookies]).toEqual(['Home', {}]);
    visitor.cookies[languageKey] = 'bg';
    expect([await site.textOf('/', visitor), await site.textOf('/nowhere', visitor)]).toEqual(['Home', 404]);
    expect(await site.textOf('/sitemap.xml')).not.toContain('lang=bg');
  });

  it('is offered with the last package, and withdrawn by its rollback', async () => {
    const site = await siteBeforeBulgarian();
    await site.releaseShell();

    await site.release(saying('Translated'));
    expect(await site.textOf('/?lang=bg')).toBe('Translated bg Agency');
    expect(await site.textOf('/sitemap.xml')).toContain('lang=bg');

    await site.client.rollBack('mf-home', '');
    expect(await site.textOf('/?lang=bg')).toBe('Home');
  });

  it('is said to wait for the server and the packages that lack it', async () => {
    const site = await deployableSite();
    const menu = [menuEntryTo('/shop', { labels: { ...menuEntryTo('/').labels, eo: 'Butiko' } })];
    const candidate = await site.stage({ ...shop, ...wordsOf([...languageCodes, 'eo']), menu });

    const { notes } = await site.client.preview({ ...candidate, isListed: false });

    expect(notes).toEqual(['The language eo is not offered yet. It waits for the server, mf-home, shell.']);
  });
});

describe('a language that is offered', () => {
  it('cannot be dropped by a release, nor missed by a menu entry', async () => {
    const site = await deployableSite();

    await expect(site.release({ ...shop, ...wordsOf(earlierLanguages) })).rejects.toThrow(
      'mf-shop lacks the language bg, which the site offers',
    );
    await expect(site.release({ ...shop, menu: [menuEntryTo('/shop', { labels })] })).rejects.toThrow(
      'mf-shop has no bg label in its menu entry for /shop',
    );
  });
});
