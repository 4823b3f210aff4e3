import type { Downloads } from '@brace/contract';
import { callUrl } from '../data/call-url.ts';

/** The address of a file that the API serves, for `downloadLink`. */
export function fileUrl<Path extends keyof Downloads>(path: Path, input: Downloads[Path]['input']): string {
  return callUrl(path, input);
}
