import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Mutex } from 'async-mutex';
import { ApiError } from '../http/api-error.ts';

export type PdfFiles = AsyncIterable<[name: string, content: Buffer]>;

export interface PdfJob {
  /** The Typst template. It reads `json(bytes(sys.inputs.data))`, so nobody's text is ever part of it. */
  source: string;
  data: unknown;
  /** Such as images, by the names that the template uses. */
  files: PdfFiles;
  /** A sign that no font has is printed as its code, such as `[U+4E2D]`. Otherwise such a letter is refused. */
  spellsOutMissing?: boolean;
}

type Answer = { pdf: Buffer } | { unprintable: string } | { failure: string };

// The build puts every `typst` folder beside the program.
const folder = fileURLToPath(new URL('typst/', import.meta.url));

const timeLimitMs = 60_000;
// Typst's memory only grows, so a child serves one burst of documents and then ends.
const idleMs = 3000;
const jobsPerChild = 50;
const keptErrorOutput = 2000;

/** Typst's calls are synchronous and native, so they could stall or crash the serving process. */
class Typesetter {
  private readonly child: ChildProcess;
  private readonly ended = new AbortController();
  private jobs = 0;
  private idle?: NodeJS.Timeout;

  constructor() {
    this.child = fork(`${folder}typesetter.js`, {
      cwd: folder,
      env: { TZ: 'UTC' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });

    let errorOutput = '';
    this.child.stderr?.on('data', (chunk) => {
      errorOutput = (errorOutput + chunk).slice(-keptErrorOutput);
    });
    this.child.on('error', (error) => this.end(error.message));
    this.child.on('close', () => this.end(`it crashed: ${errorOutput}`));
  }

  get hasEnded(): boolean {
    return this.ended.signal.aborted;
  }

  /** One by one, since copying them all at once would stall the serving process. */
  private async hand(files: PdfFiles): Promise<void> {
    try {
      for await (const file of files) await new Promise((sent) => this.child.send({ file }, sent));
    } catch (error) {
      this.end();
      throw error;
    }
  }

  async typeset({ files, ...job }: PdfJob): Promise<Answer> {
    const { signal } = this.ended;
    clearTimeout(this.idle);
    await this.hand(files);
    const limit = setTimeout(() => this.end(`it took more than ${timeLimitMs / 1000} s`), timeLimitMs);

    try {
      // A child that dies before it has read the job is reported by its end, with its own words.
      this.child.send(job, () => undefined);
      const [answer] = await once(this.child, 'message', { signal });
      return answer;
    } catch {
      return { failure: signal.reason };
    } finally {
      clearTimeout(limit);
      this.jobs += 1;
      if (this.jobs >= jobsPerChild) this.end();
      else this.idle = setTimeout(() => this.end(), idleMs).unref();
    }
  }

  private end(reason = 'it has ended'): void {
    this.ended.abort(reason);
    this.child.kill('SIGKILL');
  }
}

function fontMissing(letter: string): ApiError {
  const remedy = 'Write it in other letters, or install a font such as Noto on the server.';
  return new ApiError(409, 'fontMissing', `The PDF was not made, since no font has the letter "${letter}". ${remedy}`);
}

/** Gives a queue of its own, which makes one PDF at a time, in a child process that gets no secrets. */
export function pdfRenderer(): (job: PdfJob) => Promise<Buffer> {
  const turns = new Mutex();
  let typesetter: Typesetter | undefined;

  return (job) =>
    turns.runExclusive(async () => {
      if (!typesetter || typesetter.hasEnded) typesetter = new Typesetter();
      const answer = await typesetter.typeset(job);
      if ('failure' in answer) throw new Error(`Typst has failed: ${answer.failure}`);
      if ('unprintable' in answer) throw fontMissing(answer.unprintable);
      return answer.pdf;
    });
}
