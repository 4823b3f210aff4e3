import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { maxContentFileBytes } from '@brace/contract';
import sharp from 'sharp';
import type { Photo, PhotoFile } from '../src/articles/article-data.ts';
import type { ContentFolder } from './content-folder.ts';
import { Mistake, type Place } from './mistake.ts';
import { hashOf, type Output, stemOf } from './output.ts';
import { pageSizes, type Rendition, recipe, sharingSize } from './photo-sizes.ts';

const endings = {
  photo: ['jpg', 'jpeg', 'jfif', 'png', 'webp', 'avif', 'tif', 'tiff'],
  /** Resizing would blur the one and stop the other. */
  drawing: ['svg', 'gif'],
  video: ['mp4', 'webm'],
  document: ['pdf'],
};
type MediaKind = keyof typeof endings;

const maxPhotoBytes = 100_000_000;

const endingOf = (file: string) => path.extname(file).slice(1).toLowerCase();

export function mediaKindOf(file: string): MediaKind | undefined {
  return (Object.keys(endings) as MediaKind[]).find((kind) => endings[kind].includes(endingOf(file)));
}

export function unsupported(file: string, place: Place): Mistake {
  const advice = /^hei[cf]$/.test(endingOf(file))
    ? 'Export it as JPEG.'
    : `Use ${Object.values(endings).flat().join(', ')}.`;
  return new Mistake(place, `${file} is of a type that the site cannot show. ${advice}`);
}

interface Resized extends Omit<Rendition, 'content'> {
  hash: string;
  size: number;
}

/** Publishes the files that articles show or link to. One that no article names stays out of the build. */
export class Media {
  /** Several articles, or one's translations, may ask for a photo at the same time. */
  private readonly resizing = new Map<string, Promise<Resized[]>>();
  /** By file. A cover has two uses, and each translation names it again. */
  private readonly hashes = new Map<string, string>();

  constructor(
    private readonly folder: ContentFolder,
    private readonly output: Output,
    private readonly cacheDir: string,
  ) {}

  /** As it is. Gives its published name. */
  async copy(file: string, place: Place): Promise<string> {
    const content = await this.read(file, place, maxContentFileBytes);
    const name = `${stemOf(file)}.${hashOf(content)}.${endingOf(file)}`;
    return this.output.addFile(name, content.length, this.folder.pathOf(file));
  }

  async photo(file: string, place: Place, alt: string): Promise<Photo> {
    const kind = mediaKindOf(file);
    if (kind === 'drawing') {
      const { width, height } = await this.decode(file, place, () => sharp(this.folder.pathOf(file)).metadata());
      return { file: await this.copy(file, place), width, height, alt };
    }
    if (kind !== 'photo') throw kind ? new Mistake(place, `${file} is no picture.`) : unsupported(file, place);

    const sizes = await this.resize(file, place, 'page', pageSizes);
    const inFormat = (wanted: string) =>
      sizes.filter(({ format }) => format === wanted).map(({ name, width }): PhotoFile => [name, width]);
    const largest = sizes.reduce((widest, each) => (each.width >= widest.width ? each : widest));
    return {
      file: largest.name,
      width: largest.width,
      height: largest.height,
      alt,
      avif: inFormat('avif'),
      webp: inFormat('webp'),
    };
  }

  async sharingImage(file: string, place: Place): Promise<string | undefined> {
    const [image] = await this.resize(file, place, 'sharing', sharingSize);
    return image?.name;
  }

  private async read(file: string, place: Place, mostBytes: number): Promise<Buffer> {
    const { size } = await stat(this.folder.pathOf(file));
    if (size === 0) throw new Mistake(place, `${file} is empty.`);
    if (size > mostBytes) throw new Mistake(place, `${file} is larger than ${mostBytes / 1e6} MB.`);
    return readFile(this.folder.pathOf(file));
  }

  private decode<Result>(file: string, place: Place, work: () => Promise<Result>): Promise<Result> {
    return work().catch((error: Error) => {
      throw new Mistake(place, `${file} cannot be read as a picture: ${error.message.split('\n')[0]}`);
    });
  }

  /** Resizing takes seconds, so the results are kept from one build to the next, by what the photo holds. */
  private async resize(file: string, place: Place, use: string, render: (source: Buffer) => Promise<Rendition[]>) {
    const read = () => this.read(file, place, maxPhotoBytes);
    const sourceHash = this.hashes.get(file) ?? hashOf(await read());
    this.hashes.set(file, sourceHash);

    const dir = path.join(this.cacheDir, hashOf(recipe, use, sourceHash));
    const pending = this.resizing.get(dir) ?? cached(dir, () => this.decode(file, place, () => read().then(render)));
    this.resizing.set(dir, pending);

    return (await pending).map(({ hash, size, ...rendition }) => {
      const name = `${stemOf(file)}.${hash}.${rendition.format}`;
      return { ...rendition, name: this.output.addFile(name, size, path.join(dir, hash)) };
    });
  }
}

async function cached(dir: string, render: () => Promise<Rendition[]>): Promise<Resized[]> {
  const list = path.join(dir, 'list.json');
  if (existsSync(list)) return JSON.parse(await readFile(list, 'utf8'));

  const resized: Resized[] = [];
  for (const { content, ...rendition } of await render()) {
    await mkdir(dir, { recursive: true });
    await writeFile(path.join(dir, hashOf(content)), content);
    resized.push({ ...rendition, hash: hashOf(content), size: content.length });
  }
  // Last and whole, so that a build which is stopped leaves nothing that passes for finished.
  const unfinished = `${list}.${randomUUID()}`;
  await writeFile(unfinished, JSON.stringify(resized));
  await rename(unfinished, list);
  return resized;
}
