import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import { pointerFreshMs, readLive } from '../releases/live-pointer.ts';
import { loadRelease, type Release } from '../releases/release.ts';
import type { ReleaseStorage } from '../releases/storage.ts';
import { HeldFiles } from './held-files.ts';
import { ServedRelease } from './served-release.ts';

const patienceMs = 500;

/** Follows the pointer. When the database is slow or away, it goes on serving what it holds. */
export class LiveSite {
  private readonly events = new EventEmitter();
  private readonly first: Promise<ServedRelease> = once(this.events, 'shown').then(([served]) => served);
  private served?: ServedRelease;
  private held?: HeldFiles;
  private lookedAt = 0;
  private look?: Promise<unknown>;
  private isFailing = false;

  constructor(
    private readonly storage: ReleaseStorage,
    private readonly log: FastifyBaseLogger,
  ) {}

  show(release: Release): void {
    this.served = new ServedRelease(release);
    this.events.emit('shown', this.served);
  }

  /** From now on it also keeps the live release's browser files, which it loads in the background. */
  holdFiles(): void {
    this.held = new HeldFiles(this.storage.files, this.log);
    if (this.served) void this.held.hold(this.served);
  }

  heldFile(key: string): Buffer | undefined {
    return this.held?.get(key);
  }

  whenShown(proceed: () => void): void {
    if (this.served) proceed();
    else void this.first.then(() => proceed());
  }

  /** Waits until there is a first release. */
  async current(): Promise<ServedRelease> {
    if (!this.served) return this.first;

    const now = this.storage.clock().getTime();
    if (Math.abs(now - this.lookedAt) >= pointerFreshMs) {
      this.lookedAt = now;
      this.look ??= this.startLook();
    }
    await this.look;
    return this.served;
  }

  /** A look that hangs holds visitors up only once, and no second one is started behind it. */
  private startLook(): Promise<unknown> {
    const done = this.followPointer().finally(() => {
      this.look = undefined;
    });
    return Promise.race([done, setTimeout(patienceMs, undefined, { ref: false })]);
  }

  private async followPointer(): Promise<void> {
    try {
      const live = await readLive(this.storage.database);
      const release = live && live.id !== this.served?.id && (await loadRelease(this.storage, live.id));
      if (release) this.show(release);
      if (this.served) void this.held?.hold(this.served);
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) this.log.error({ err: error }, 'cannot tell which release is live');
      this.isFailing = true;
    }
  }
}
