import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { marketingWords } from './public-pages.ts';

export const contentFile = (name) => `mf-marketing/src/content/${name}`;

export function article(frontMatter, body = 'Some words.') {
  const lines = Object.entries(frontMatter).map(([key, value]) => `${key}: ${value}`);
  return ['---', ...lines, '---', '', body, ''].join('\n');
}

/** Bytes that look random, and are the same on every run. */
const noise = (seed, length) => createHash('shake256', { outputLength: length }).update(String(seed)).digest();

/**
 * Twelve megapixels, as a phone that was held upright saves them: on their side, and with the place. It has detail
 * everywhere, as foliage does, so it compresses badly. A calm one is as large a file, and is resized sooner.
 */
export function cameraPhoto(seed = 0, { isCalm = false } = {}) {
  const raw = isCalm ? { width: 60, height: 45, channels: 3 } : { width: 400, height: 300, channels: 3 };
  return sharp(noise(seed, raw.width * raw.height * raw.channels), { raw })
    .resize(4000, 3000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '42/1 41/1 51/1' } })
    .jpeg({ quality: isCalm ? 99 : 89 })
    .toBuffer();
}

/** About 800 words in no order, with a table, code and a link. A later number has a later date. */
export function longPost(number, frontMatter = {}) {
  const words = JSON.stringify(marketingWords('en')).match(/(?<= )[a-z]{2,}(?= )/g);
  const picks = noise(number, 1700);
  const phrase = (from, count) =>
    Array.from({ length: count }, (_, index) => words[picks.readUInt16LE(2 * (from + index)) % words.length]).join(' ');

  const sections = [0, 1, 2, 3].map(
    (part) => `## ${phrase(part * 200, 4)}\n\n${phrase(part * 200 + 4, 98)}.\n\n${phrase(part * 200 + 102, 98)}.`,
  );
  const extras = [
    '| One | Two |\n| --- | --- |\n| 1 | 2 |',
    `\`\`\`ts\nconst post = ${number};\n\`\`\``,
    '[Prices](/services)',
  ];
  const date = new Date(Date.UTC(2026, 0, number)).toISOString().slice(0, 10);
  return article(
    { title: `Post ${number} on ${phrase(800, 6)}`, description: phrase(810, 24), date, ...frontMatter },
    [...sections, ...extras].join('\n\n'),
  );
}
