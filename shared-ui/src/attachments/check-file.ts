import { attachmentExtension, type FileRules, type Problem } from '@brace/contract';

export interface Refusal {
  name: string;
  problem: Problem | 'fileChanged' | 'fileUnreadable';
  /** What the file really is, such as `ZIP`. */
  actualType?: string;
}

// The first bytes of a Windows program, read as Latin-1. Text can begin alike, but holds no NUL.
const program = /^MZ[^\0]*\0/;

/** Nothing for a dropped folder, or for a file that has been changed or moved since it was chosen. */
export function readHead(file: File): Promise<ArrayBuffer | undefined> {
  return file
    .slice(0, 1024)
    .arrayBuffer()
    .catch(() => undefined);
}

/** This only spares an upload that is bound to fail. The server judges what is in a file. */
export async function checkFile(file: File, rules: FileRules): Promise<Omit<Refusal, 'name'> | undefined> {
  if (!rules.takesAnyType && !attachmentExtension(file.name)) return { problem: 'unsupportedFileType' };
  if (file.size > rules.maxSize) return { problem: rules.tooLarge };
  if (file.size === 0) return { problem: 'fileEmpty' };

  const head = await readHead(file);
  if (rules.takesAnyType) return head ? undefined : { problem: 'fileUnreadable' };
  if (!head) return { problem: 'unsupportedFileType' };
  const isProgram = program.test(String.fromCharCode(...new Uint8Array(head)));
  return isProgram ? { problem: 'unsupportedFileType', actualType: 'EXE' } : undefined;
}
