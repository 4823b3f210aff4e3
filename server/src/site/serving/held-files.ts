import type { FastifyBaseLogger } from 'fastify';
import { encodingsOf } from '../../platform/files/compression.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { loadManifest } from '../releases/artifact-store.ts';
import { contentOf, dataFilesOf } from '../releases/content-files.ts';
import type { Live } from '../releases/live-pointer.ts';
import { fileKeys } from '../releases/storage.ts';

/** The live release's browser files in memory, so that the site outlives a file store on another machine. */
export class HeldFiles {
  private contents = new Map<string, Buffer>();
  private releaseId?: string;
  private isLoading = false;
  private isFailing = false;

  constructor(
    private readonly files: FileStore,
    private readonly log: FastifyBaseLogger,
  ) {}

  get(key: string): Buffer | undefined {
    return this.contents.get(key);
  }

  /** Does nothing if it holds that release already. After a failure, the next call tries again. */
  async hold({ id, packages }: Live): Promise<void> {
    if (id === this.releaseId || this.isLoading) return;

    this.isLoading = true;
    try {
      const loaded = await Promise.all(Object.entries(packages).map(([name, version]) => this.load(name, version)));
      this.contents = new Map(loaded.flat());
      this.releaseId = id;
      this.isFailing = false;
      this.log.info({ release: id }, 'holding the live files');
    } catch (error) {
      if (!this.isFailing) this.log.error({ err: error }, 'cannot load the live files');
      this.isFailing = true;
    } finally {
      this.isLoading = false;
    }
  }

  private async load(packageName: string, version: string): Promise<[string, Buffer][]> {
    const manifest = await loadManifest(this.files, packageName, version);
    const loaded: [string, Buffer][] = [];

    // Without its data files no link to home or to an article would work. Photos would take too much room.
    const content = manifest && contentOf(manifest);
    const dataFiles = content ? [content.catalogue, ...dataFilesOf(content.pages)] : [];

    for (const file of [...Object.keys(manifest?.files ?? {}), ...dataFiles]) {
      for (const encoding of [undefined, ...encodingsOf(file)]) {
        const key = fileKeys.browserFile(packageName, file, encoding);
        const bytes = this.contents.get(key) ?? (await this.files.read(key));
        if (bytes) loaded.push([key, bytes]);
      }
    }
    return loaded;
  }
}
