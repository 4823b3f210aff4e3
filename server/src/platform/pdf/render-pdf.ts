import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Mutex } from 'async-mutex';
import { ApiError } from '../http/api-error.ts';

export interface PdfJob {
  /** The Typst template. It reads `json(bytes(sys.inputs.data))`, so nobody's text is ever part of it. */
  source: string;
  data: unknown;
  /** Such as images, by the names that the template uses. */
  files: Record<string, Buffer>;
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

  async typeset(job: PdfJob): Promise<Answer> {
    const { signal } = this.ended;
    clearTimeout(this.idle);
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

const turns = new Mutex();
let typesetter: Typesetter | undefined;

/** One at a time, in a child process that gets no secrets. */
export function renderPdf(job: PdfJob): Promise<Buffer> {
  return turns.runExclusive(async () => {
    if (!typesetter || typesetter.hasEnded) typesetter = new Typesetter();
    const answer = await typesetter.typeset(job);
    if ('failure' in answer) throw new Error(`Typst has failed: ${answer.failure}`);
    if ('unprintable' in answer) throw fontMissing(answer.unprintable);
    return answer.pdf;
  });
}
