import { createContext, Script } from 'node:vm';

export class TimeLimitError extends Error {}

/** Stops waiting for the work, which itself goes on. */
export function within<Result>(limitMs: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimeLimitError(`no answer within ${limitMs / 1000} s`)), limitMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const context = createContext();
const callWork = new Script('work()');

/** Ends synchronous work that takes too long, and throws. Only a script's timeout can interrupt a loop in a library. */
export function computeWithin<Result>(limitMs: number, work: () => Result): Result {
  context.work = work;
  try {
    return callWork.runInContext(context, { timeout: limitMs });
  } finally {
    context.work = undefined;
  }
}
