import { unescape as decoded } from 'node:querystring';
import { assetPath, withoutTrailingSlash } from '@brace/contract';
import { type Photo, packageName } from '../src/articles/article-data.ts';
import { type ArticleFile, type ContentFolder, describeArticleFile, isMarkdown } from './content-folder.ts';
import { type Media, mediaKindOf, unsupported } from './media.ts';
import { Mistake, type Place } from './mistake.ts';

export interface Surroundings {
  folder: ContentFolder;
  media: Media;
  /** The paths of this remote's pages. */
  ownPaths: Set<string>;
}

const ownOrigin = 'http://site.invalid';

const isWholeAddress = (address: string) => /^([a-z][a-z0-9+.-]+:|\/\/)/i.test(address);

/** What one article's links and pictures stand for. */
export class References {
  /** Each address that the gate has to check, with the first line that links to it. */
  readonly links: Record<string, number> = {};

  constructor(
    private readonly article: ArticleFile,
    private readonly around: Surroundings,
  ) {}

  /** The file in the content folder that a picture names. */
  pictureFile(address: string, place: Place): string {
    if (isWholeAddress(address))
      throw new Mistake(
        place,
        `The site shows no picture from elsewhere. Save ${decoded(address)} beside this file, and name it here.`,
      );
    const file = this.find(address);
    if (!file)
      throw new Mistake(place, `There is no file ${decoded(address)}. Names are counted from this file's folder.`);
    return file;
  }

  async embed(
    address: string,
    place: Place,
    label: string,
  ): Promise<{ photo: Photo } | { video: string; label: string }> {
    const file = this.pictureFile(address, place);
    if (mediaKindOf(file) === 'video') return { video: await this.around.media.copy(file, place), label };
    return { photo: await this.around.media.photo(file, place, label) };
  }

  /** `to` is for the router. Only the server knows what becomes of any other address, such as a redirect's. */
  async link(address: string, place: Place): Promise<{ to: string } | { href: string }> {
    if (address === '') throw new Mistake(place, 'This link has no address.');
    if (isWholeAddress(address))
      return { href: /^(https?:|\/\/)/i.test(address) ? this.noted(address, place) : address };

    const [, name = '', rest = ''] = /^([^?#]*)(.*)$/s.exec(address) ?? [];
    const file = name ? this.find(name) : undefined;
    if (file && !isMarkdown(file)) return { href: assetPath(packageName) + (await this.publish(file, place)) + rest };
    if (!file && !name.startsWith('/') && (isMarkdown(name) || mediaKindOf(name)))
      throw new Mistake(place, `There is no file ${decoded(name)}. Names are counted from this file's folder.`);

    const url = new URL(file ? describeArticleFile(file).path + rest : address, ownOrigin + this.article.path);
    const target = this.noted(url.pathname + url.search + url.hash, place);
    const isRouted = this.around.ownPaths.has(withoutTrailingSlash(url.pathname)) && !url.searchParams.has('lang');
    return isRouted ? { to: target } : { href: target };
  }

  private find(address: string): string | undefined {
    const { folder } = this.around;
    return folder.find(decoded(address), this.article.file) ?? folder.find(address, this.article.file);
  }

  private noted(address: string, { line }: Place): string {
    this.links[address] ??= line;
    return address;
  }

  /** A photo's original would give away where it was taken, so a link leads to its largest size. */
  private async publish(file: string, place: Place): Promise<string> {
    const kind = mediaKindOf(file);
    if (!kind) throw unsupported(file, place);
    return kind === 'photo'
      ? (await this.around.media.photo(file, place, '')).file
      : this.around.media.copy(file, place);
  }
}
