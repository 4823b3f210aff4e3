import { type FileRules, maxAttachments } from '@brace/contract';
import { useReducer, useState } from 'react';
import { readDraft, writeDraft } from '../sending/drafts.ts';
import { checkFile, type Refusal, readHead } from './check-file.ts';

export type Attachments = ReturnType<typeof useAttachments>;

// Here files outlast an ended login, as the draft's text does. Only their names outlast a reload.
const filesByDraft = new Map<string, File[]>();

export const identityOf = ({ name, size, lastModified }: File) => `${name} ${size} ${lastModified}`;

interface Chosen {
  files: File[];
  /** The names of files that a reload has taken. */
  lost: string[];
}

/** The draft's names decide, so that whatever discards it, a logout in another tab too, takes the files with it. */
function chosenFor(draft?: string): Chosen {
  if (!draft) return { files: [], lost: [] };
  const stored = readDraft(draft, 'fileNames');
  const names = Array.isArray(stored) ? stored : [];
  const files = (filesByDraft.get(draft) ?? []).filter(({ name }) => names.includes(name));
  return { files, lost: [...new Set(names)].filter((name) => !files.some((file) => file.name === name)) };
}

async function unreadableAmong(files: File[]): Promise<File[]> {
  const heads = await Promise.all(files.map(readHead));
  return files.filter((_file, index) => !heads[index]);
}

export function useAttachments(draft: string | undefined, rules: FileRules, onChanged: () => void) {
  const [, showChosen] = useReducer((count: number) => count + 1, 0);
  const [refusals, setRefusals] = useState<Refusal[]>([]);

  function keep({ files, lost }: Chosen) {
    if (!draft) return;
    filesByDraft.set(draft, files);
    writeDraft(draft, 'fileNames', [...files.map(({ name }) => name), ...lost]);
    showChosen();
    onChanged();
  }

  async function addOne(file: File): Promise<Omit<Refusal, 'name'> | undefined> {
    const refusal = await checkFile(file, rules);
    if (refusal) return refusal;

    // A namesake may be another file, as pasted screenshots are. One that cannot be read is this one before an edit.
    const outdated = await unreadableAmong(chosenFor(draft).files.filter(({ name }) => name === file.name));
    const { files, lost } = chosenFor(draft);
    const others = files.filter((each) => identityOf(each) !== identityOf(file) && !outdated.includes(each));
    if (others.length >= maxAttachments) return { problem: 'tooManyFiles' };
    keep({ files: [...others, file], lost });
    return undefined;
  }

  async function add(offered: File[]) {
    const refused: Refusal[] = [];
    for (const file of offered) {
      const refusal = await addOne(file);
      if (refusal) refused.push({ name: file.name, ...refusal });
    }
    setRefusals(refused);
  }

  /** Takes a file, or the name of a lost one. */
  function remove(unwanted: File | string) {
    const { files, lost } = chosenFor(draft);
    keep({ files: files.filter((file) => file !== unwanted), lost: lost.filter((name) => name !== unwanted) });
    setRefusals([]);
  }

  function clear() {
    keep({ files: [], lost: [] });
    setRefusals([]);
  }

  /** The browser would report a file that has changed on disk as a network error. */
  async function areReadable(): Promise<boolean> {
    const unreadable = await unreadableAmong(chosenFor(draft).files);
    setRefusals(unreadable.map(({ name }) => ({ name, problem: 'fileChanged' })));
    return unreadable.length === 0;
  }

  return { ...chosenFor(draft), rules, refusals, add, remove, clear, areReadable };
}
