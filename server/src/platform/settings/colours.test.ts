import { readFileSync } from 'node:fs';
import { colourStyle, defaultColours } from '@brace/contract';
import { describe, expect, it } from 'vitest';
import { sharingArtwork, squareArtwork } from '../../site/brand/artwork.ts';
import { titleCard } from '../../site/brand/title-card.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { contrastWarnings } from './colours.ts';

const settingsWith = async (colours) => (await createTestApp({ siteConfig: { colours } })).settings;

describe('the colours', () => {
  it.each(['#7C2D12', ' #7c2d12 ', '7c2d12', '#7c2d12ff', 'rgb(124, 45, 18)', 'rgb(124 45 18)'])(
    'read %s',
    async (brand) => {
      expect((await settingsWith({ brand })).site.colours).toEqual({
        ...defaultColours,
        brand: '#7c2d12',
        brandDark: '#5e220e',
        brandTint: '#f2eae7',
      });
    },
  );

  it.each([
    [{ brand: 'greenish' }, 'colours.brand must be a colour'],
    [{ ink: '#000;}body{display:none' }, 'colours.ink must be a colour'],
    [{ accent: '#c8f16980' }, 'colours.accent must not be transparent'],
    [{ primary: '#000000' }, 'colours.primary is not a known setting'],
    ['#7c2d12', 'colours must be an object'],
  ])('stop the start as %j', async (colours, cause) => {
    await expect(settingsWith(colours)).rejects.toThrow(cause);
  });

  it.each([
    [{ brand: '#facc15' }, /^colours\.brand \(#facc15\) has poor contrast .* darker/],
    [{ accent: 'navy' }, /^colours\.accent \(#000080\) has poor contrast on colours\.ink.* lighter/],
    [{ ink: '#777777', accent: 'white' }, /^colours\.ink \(#777777\) has poor contrast/],
  ])('warn of %j', async (colours, warning) => {
    expect((await settingsWith(colours)).warnings).toContainEqual(expect.stringMatching(warning));
  });

  it("are by default the shell's tokens, which have enough contrast", () => {
    const tokens = readFileSync(new URL('../../../../shell/src/styles/tokens.css', import.meta.url), 'utf8');

    for (const declaration of colourStyle(defaultColours).match(/--[\w-]+:#\w+/g))
      expect(tokens).toContain(declaration.replace(':', ': '));
    expect(contrastWarnings(defaultColours)).toEqual([]);
  });

  it('leave no default one in the images', async () => {
    const { site } = await settingsWith({ brand: '#7c2d12', accent: '#fdba74', ink: '#1c1917' });

    const used = (sharingArtwork(site) + squareArtwork(site) + titleCard(site, 'A title')).match(/#[0-9a-f]{6}/g);

    expect(new Set(used)).toEqual(new Set(['#7c2d12', '#fdba74', '#1c1917']));
  });
});
