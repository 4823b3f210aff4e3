import { foldCase } from '../../platform/text/address-key.ts';

const telltaleWords = 6;
const fewestWords = 3;

function wordsOf(text: string): string[] {
  return foldCase(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function runsOf(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(' '));
}

/**
 * Whether a founder's reply repeats an internal note, however it is wrapped or quoted: six of its words in a row, or
 * a whole line of it. A line of one or two words counts only behind a quotation sign, since "Done" is in many replies.
 */
export function quotesNote(message: string, notes: string[]): boolean {
  const words = wordsOf(message);
  const runs = new Set(runsOf(words, telltaleWords));
  const text = ` ${words.join(' ')} `;
  const quotedLines = new Set(message.match(/^[ \t]*>.*/gm)?.map((line) => wordsOf(line).join(' ')));

  function repeatsLine(line: string[]): boolean {
    if (line.length >= fewestWords) return text.includes(` ${line.join(' ')} `);
    return line.length > 0 && quotedLines.has(line.join(' '));
  }

  return notes.some(
    (note) =>
      runsOf(wordsOf(note), telltaleWords).some((run) => runs.has(run)) ||
      note.split('\n').map(wordsOf).some(repeatsLine),
  );
}
