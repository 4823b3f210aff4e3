import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { imageSize } from 'image-size';
import { describe, expect, it } from 'vitest';
import { loadSettings } from '../../platform/settings/settings.ts';
import { createTestFolder } from '../../testing/test-database.ts';
import { sharingArtwork, squareArtwork } from './artwork.ts';
import { toPng } from './rasterise.ts';

async function settingsWithLogo(content) {
  const folder = await createTestFolder();
  await writeFile(join(folder, 'site.config.json'), JSON.stringify({ logo: 'logo.file' }));
  if (content) await writeFile(join(folder, 'logo.file'), content);
  return loadSettings({}, folder);
}

describe('the brand images', () => {
  it('draw Cyrillic and accented names with their own letters', async () => {
    const names = ['Иван', 'Петя', 'Łódź', 'Čödž'];
    const images = await Promise.all(names.map((name) => toPng(squareArtwork({ name }), 64)));

    expect(new Set(images.map((image) => image.toString('base64'))).size).toBe(names.length);
  });

  it('show a PNG logo', async () => {
    const drawWith = async (name) => {
      const { logo } = (await settingsWithLogo(await toPng(squareArtwork({ name }), 64))).site;
      return toPng(sharingArtwork({ name: 'Same & <name>', logo }), 1200);
    };
    const [first, second] = [await drawWith('A'), await drawWith('B')];

    expect(imageSize(first)).toMatchObject({ width: 1200, height: 630, type: 'png' });
    expect(first.equals(second)).toBe(false);
  });

  it.each([
    ['is missing', undefined],
    ['is no image', 'plain text'],
    ['is a GIF', 'GIF89a\x01\x00\x01\x00'],
  ])('stop the start when the logo %s', async (_, content) => {
    await expect(settingsWithLogo(content)).rejects.toThrow(/logo must be an SVG, PNG or JPEG file, and .*logo\.file/);
  });
});
