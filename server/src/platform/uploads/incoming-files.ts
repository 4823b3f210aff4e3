import { createHash, randomUUID } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileRules } from '@brace/contract';
import { type AttachmentProblem, attachmentExtension, maxAttachments, problemMessages } from '@brace/contract';
import { ApiError } from '../http/api-error.ts';
import { DiskClaim } from './disk-reserve.ts';
import { actualType, matchesExtension, typeByOpening } from './judge-content.ts';
import type { Quota } from './quota.ts';
import { refuseOverQuota } from './quota.ts';

export interface Upload {
  id: string;
  name: string;
  size: number;
  sha256: string;
  /** Where it waits until the call ends. */
  path: string;
}

class FileRefused extends ApiError {
  constructor(
    readonly file: string,
    problem: AttachmentProblem,
    readonly actualType?: string,
  ) {
    const finding = actualType ? ` Its content is ${actualType}.` : '';
    super(400, 'invalidInput', `${file}: ${problemMessages[problem]}.${finding}`, { attachments: problem });
  }

  override toBody() {
    return { ...super.toBody(), file: this.file, actualType: this.actualType };
  }
}

/** The files of one call. They wait on the local disk, since judging a DOCX means seeking in it. */
export class IncomingFiles {
  readonly accepted: Upload[] = [];
  private readonly paths: string[] = [];
  private readonly folder: string;
  private readonly claim: DiskClaim;

  private receivedBytes = 0;

  constructor(
    dataDir: string,
    private readonly rules: FileRules,
    private readonly quota?: Quota,
  ) {
    this.folder = join(dataDir, 'incoming');
    this.claim = new DiskClaim(this.folder);
  }

  /** Refuses a file as soon as it breaks a rule, without reading the rest. */
  async receive(sentName: string, content: AsyncIterable<Buffer>): Promise<void> {
    const name = displayName(sentName);
    const { takesAnyType } = this.rules;
    const extension = takesAnyType ? undefined : attachmentExtension(name);
    if (this.accepted.length >= maxAttachments) throw new FileRefused(name, 'tooManyFiles');
    if (!extension && !takesAnyType) throw new FileRefused(name, 'unsupportedFileType', await typeByOpening(content));

    const id = randomUUID();
    const path = join(this.folder, id);
    this.paths.push(path);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const { size, sha256 } = await this.writeWithinLimits(path, name, content);

    if (size === 0) throw new FileRefused(name, 'fileEmpty');
    if (extension && !(await matchesExtension(path, extension))) {
      throw new FileRefused(name, 'unsupportedFileType', await actualType(path));
    }
    this.accepted.push({ id, name, size, sha256, path });
  }

  async discard(): Promise<void> {
    this.claim.release();
    await Promise.all(this.paths.map((path) => rm(path, { force: true })));
  }

  private async writeWithinLimits(path: string, name: string, content: AsyncIterable<Buffer>) {
    const hash = createHash('sha256');
    let size = 0;

    const admit = (chunk: Buffer) => {
      size += chunk.length;
      this.receivedBytes += chunk.length;
      if (size > this.rules.maxSize) throw new FileRefused(name, this.rules.tooLarge);
      if (this.quota) refuseOverQuota(this.quota, this.receivedBytes);
      hash.update(chunk);
    };

    await writeFile(path, claimed(content, this.claim, admit));
    return { size, sha256: hash.digest('hex') };
  }
}

async function* claimed(content: AsyncIterable<Buffer>, claim: DiskClaim, admit: (chunk: Buffer) => void) {
  for await (const chunk of content) {
    admit(chunk);
    // Once for here, and once for the copy in the file store.
    await claim.add(2 * chunk.length);
    yield chunk;
    claim.release(chunk.length);
  }
}

/** Browsers send a quotation mark as %22. A direction mark could make the name show another extension. */
function displayName(sentName: string): string {
  const name = sentName.replaceAll('%22', '"').replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Surrogate}]/gu, '');
  return [...name].slice(-255).join('');
}
