/** Where something was written. `source` is the file, as a founder finds it from the project's folder. */
export interface Place {
  source: string;
  line: number;
}

export function describeAt({ source, line }: Place, text: string): string {
  return `${source}:${line}: ${text}`;
}

/** What a founder has to correct in a file. */
export class Mistake extends Error {
  constructor(place: Place, text: string) {
    super(describeAt(place, text));
  }
}
