import { extractText } from 'unpdf';

/** What a reader could select in it, with each run of white space as one space. */
export async function pdfText(pdf: Uint8Array): Promise<string> {
  const { text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}
