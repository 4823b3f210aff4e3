import { randomBytes } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { compileContent } from './index.ts';
import { compileBody, compileFiles, post } from './testing/compile-files.ts';

const picture = (width = 40, height = 30, background = 'blue') =>
  sharp({ create: { width, height, channels: 4, background } });
const small = await picture().jpeg().toBuffer();
const photoIn = (figure) => figure.children[0];

describe('a photo', () => {
  it('comes in several widths and formats, the right way up, and without its place', async () => {
    const redCorner = { input: await picture(600, 500, 'red').png().toBuffer(), left: 0, top: 0 };
    const onItsSide = await picture(1200, 1000)
      .composite([redCorner])
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '42/1 41/1 51/1' } })
      .jpeg()
      .toBuffer();

    const { body, read, files } = await compileBody('![A desk](IMG_1.JPG "Ours") \n\n[Large](IMG_1.JPG)', {
      'blog/IMG_1.JPG': onItsSide,
    });

    const { photo } = photoIn(body[0]);
    expect(photo).toMatchObject({ width: 1000, height: 1200, alt: 'A desk' });
    expect(body[0].children[1]).toEqual({ tag: 'figcaption', children: ['Ours'] });
    expect(body[1].children[0].props.href).toBe(`/_mf/mf-marketing/${photo.file}`);
    expect([photo.avif, photo.webp].map((list) => list.map(([, width]) => width))).toEqual([
      [480, 800, 1000],
      [480, 800, 1000],
    ]);

    const published = [...files.keys()].filter((name) => !name.endsWith('.json'));
    expect(published).toHaveLength(6);
    for (const name of published) {
      const image = sharp(await read(name));
      const { exif, xmp, orientation, width } = await image.metadata();
      const [red] = await image
        .extract({ left: width - 20, top: 20, width: 1, height: 1 })
        .raw()
        .toBuffer();
      expect([exif, xmp, orientation, red > 200], name).toEqual([undefined, undefined, undefined, true]);
    }
  });

  it('stays small for a phone, however busy it is', async () => {
    const raw = { width: 800, height: 600, channels: 3 };
    const noise = await sharp(randomBytes(800 * 600 * 3), { raw })
      .png()
      .toBuffer();

    const { body, files } = await compileBody('![](noise.png)', { 'blog/noise.png': noise });

    expect(files.get(photoIn(body[0]).photo.avif.at(-1)[0]).size).toBeLessThan(150_000);
  });

  it.each([
    ['photo.jpg', 'blog/Photo.JPG'],
    ['<our office.jpeg>', 'blog/our office.jpeg'],
    ['B%C3%BCro.jpg', 'blog/Büro.jpg'.normalize('NFD')],
    ['photos\\снимка.Jpg', 'blog/photos/снимка.Jpg'],
    ['../photos/a.jpg', 'photos/a.jpg'],
    ['/photos/a.jpg', 'photos/a.jpg'],
    ['misnamed.png', 'blog/misnamed.png'],
  ])('is found as %s, and never enlarged', async (address, file) => {
    const { body } = await compileBody(`![](${address})`, { [file]: small });

    expect(photoIn(body[0]).photo).toMatchObject({
      width: 40,
      height: 30,
      file: expect.stringMatching(/^[a-z0-9-]+\.\w{16}\.webp$/),
    });
  });

  it('keeps its transparency, its greys and its print colours', async () => {
    const { body, read } = await compileBody('![](a.png)\n\n![](b.png)\n\n![](c.jpg)', {
      'blog/a.png': await picture(40, 30, 'transparent').png().toBuffer(),
      'blog/b.png': await picture(40, 30, 'white').toColourspace('grey16').png().toBuffer(),
      'blog/c.jpg': await picture(40, 30, 'red').toColourspace('cmyk').jpeg().toBuffer(),
    });
    const firstPixel = async (figure) => [
      ...(
        await sharp(await read(photoIn(figure).photo.file))
          .ensureAlpha()
          .raw()
          .toBuffer()
      ).subarray(0, 4),
    ];
    const [clear, grey, red] = await Promise.all(body.map(firstPixel));

    expect([clear[3], grey[0] > 250, red[0] > 200 && red[2] < 80]).toEqual([0, true, true]);
  });

  it('is lazy unless it is the first thing to see', async () => {
    const photos = { 'blog/a.jpg': small };
    const flagsOf = (body) => body.filter(({ tag }) => tag === 'figure').map((figure) => photoIn(figure).isAboveFold);
    const withCover = await compileFiles({ 'blog/a.en.md': post('![](a.jpg)', { image: 'a.jpg' }), ...photos });

    expect(flagsOf((await compileBody('Short.\n\n![](a.jpg)\n\n![](a.jpg)', photos)).body)).toEqual([true, false]);
    expect(flagsOf((await compileBody(`${'Long. '.repeat(60)}\n\n![](a.jpg)`, photos)).body)).toEqual([false]);
    expect(flagsOf((await withCover.contentAt('/blog/a')).data.body)).toEqual([false]);
  });

  it('keeps its caption beside another, and inside a link', async () => {
    const { body } = await compileBody('![](a.jpg "One")\n[![](a.jpg "Two")](/about)', { 'blog/a.jpg': small });

    expect(body.map(({ tag, children }) => [tag, children[1].children[0]])).toEqual([
      ['figure', 'One'],
      ['figure', 'Two'],
    ]);
  });

  it('is the sharing image when it is the cover', async () => {
    const { contentAt, read } = await compileFiles({
      'blog/a.en.md': post('', { image: 'a.jpg' }),
      'blog/a.jpg': small,
    });

    const { image } = (await contentAt('/blog/a')).article;

    expect(await sharp(await read(path.basename(image))).metadata()).toMatchObject({
      format: 'jpeg',
      width: 1200,
      height: 630,
    });
  });

  it('is resized once, and not at all while no article names it', async () => {
    const { folders, files } = await compileBody('![](a.jpg)', {
      'blog/a.jpg': small,
      'blog/unused.png': 'Not even a picture',
    });
    const [entry, ...others] = await readdir(folders.cacheDir);
    const inode = async () => (await stat(path.join(folders.cacheDir, entry, 'list.json'))).ino;
    const before = await inode();

    const again = await compileContent(folders);

    expect([await inode(), others, [...again.files.keys()]]).toEqual([before, [], [...files.keys()]]);
  });
});

describe('another file', () => {
  it('is published as it is: a PDF, a video or a drawing', async () => {
    const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"/>';
    const { body, read } = await compileBody('[List](<Check list.PDF#page=2>)\n\n![A clip](clip.MP4)\n\n![](a.svg)', {
      'blog/Check list.PDF': '%PDF-1.7',
      'blog/clip.MP4': 'A video',
      'blog/a.svg': drawing,
    });

    const [, pdf] = /^\/_mf\/mf-marketing\/(check-list\.\w+\.pdf)#page=2$/.exec(body[0].children[0].props.href);
    const { video, label } = photoIn(body[1]);
    const { photo } = photoIn(body[2]);
    expect([label, photo.width, photo.height]).toEqual(['A clip', 30, 20]);
    expect((await Promise.all([pdf, video, photo.file].map(read))).map(String)).toEqual([
      '%PDF-1.7',
      'A video',
      drawing,
    ]);
  });

  it.each([
    ['![](a.jpg)', 'a.jpg', small.subarray(0, 200), 'blog/a.jpg cannot be read as a picture'],
    ['![](a.png)', 'a.png', '', 'blog/a.png is empty'],
    ['![](a.HEIC)', 'a.HEIC', 'x', 'blog/a.HEIC is of a type that the site cannot show. Export it as JPEG'],
    ['![](a.pdf)', 'a.pdf', 'x', 'blog/a.pdf is no picture'],
    ['[a](a.html)', 'a.html', 'x', 'blog/a.html is of a type that the site cannot show'],
    ['[a](a.mp4)', 'a.mp4', Buffer.alloc(20_000_001), 'blog/a.mp4 is larger than 20 MB'],
  ])('is refused by name in %s', async (markdown, name, content, cause) => {
    await expect(compileBody(markdown, { [`blog/${name}`]: content })).rejects.toThrow(`a.en.md:6: ${cause}`);
  });
});
