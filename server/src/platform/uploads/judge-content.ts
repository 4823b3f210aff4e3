import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { AttachmentExtension } from '@brace/contract';
import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type';

// file-type knows only the container that the old Office formats share, which a password-protected DOCX has too.
const officeContainer = 'cfb';

// Phones, chat programs and exports often save one format under the ending of its sibling.
const images = ['png', 'apng', 'jpg', 'gif'];
const documents = ['docx', officeContainer, 'rtf'];

const formats: Record<AttachmentExtension, string[] | 'text'> = {
  pdf: ['pdf'],
  doc: documents,
  docx: documents,
  png: images,
  apng: images,
  jpg: images,
  jpeg: images,
  jpe: images,
  jfif: images,
  jif: images,
  pjpeg: images,
  pjp: images,
  gif: images,
  txt: 'text',
  text: 'text',
  log: 'text',
};

// PDF readers look this far for the header.
const leadLimit = 1024;
const openingSize = 256 * 1024;

// A terminal's log has a few of these, from keys and prompts. Its escapes, bells and shifts are not counted.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const rareControls = /[\x01-\x06\x10-\x19\x1c-\x1f]/g;
const maxShareOfRareControls = 0.25;

const encodingsByMark: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Whether the file holds what its extension promises. */
export async function matchesExtension(path: string, extension: AttachmentExtension): Promise<boolean> {
  const allowed = formats[extension];
  return allowed === 'text' ? isText(path) : allowed.includes((await formatOf(path)) ?? '');
}

/** What the file really is, as a name such as `HEIC`. */
export async function actualType(path: string): Promise<string | undefined> {
  const format = await formatOf(path);
  if (format || !(await isText(path))) return nameOf(format);

  // A download that went wrong leaves a web page under the document's name.
  const markup = /^\s*<(?:!doctype )?(html|svg)\b/i.exec(String(await leadOf(path)));
  return nameOf(markup?.[1] ?? 'txt');
}

/** The same for a file that is refused whatever it holds, so only its start is read. */
export async function typeByOpening(content: AsyncIterable<Buffer>): Promise<string | undefined> {
  let opening = Buffer.alloc(0);
  for await (const chunk of content) {
    opening = Buffer.concat([opening, chunk]);
    if (opening.length >= openingSize) break;
  }
  return nameOf((await fileTypeFromBuffer(opening).catch(unknown))?.ext);
}

function nameOf(format: string | undefined): string | undefined {
  return format === officeContainer ? undefined : format?.toUpperCase();
}

/** file-type throws on some damaged archives. */
function unknown(): undefined {}

function leadOf(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: leadLimit - 1 }));
}

/** Generators put blank lines or a byte-order mark before any file, and whole warnings before a PDF. */
async function formatOf(path: string): Promise<string | undefined> {
  const format = await fileTypeFromFile(path).catch(unknown);
  if (format) return format.ext;

  const lead = (await leadOf(path)).toString('latin1');
  const start = /%PDF-\d/.exec(lead)?.index ?? /^(\xef\xbb\xbf|[\0\s])+/.exec(lead)?.[0].length;
  if (!start) return undefined;
  return (await fileTypeFromBuffer(await buffer(createReadStream(path, { start }))).catch(unknown))?.ext;
}

/** file-type knows no plain text, and mistakes some for other formats. */
async function isText(path: string): Promise<boolean> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let characters = 0;
  let controls = 0;

  for await (const chunk of createReadStream(path)) {
    // Windows code pages share their control characters with UTF-8, so a lenient UTF-8 decoder judges them too.
    decoder ??= new TextDecoder(encodingsByMark[chunk.toString('hex', 0, 2)] ?? 'utf-8');
    const text = decoder.decode(chunk, { stream: true });
    if (text.includes('\0')) return false;
    characters += text.length;
    controls += text.match(rareControls)?.length ?? 0;
  }
  return controls <= characters * maxShareOfRareControls;
}
