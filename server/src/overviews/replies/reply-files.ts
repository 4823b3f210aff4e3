import { Readable } from 'node:stream';
import type { HeldFile } from '@brace/contract';
import { ApiError } from '../../platform/http/api-error.ts';
import { tokensIn } from '../../platform/mail/reply-marks.ts';
import type { IncomingFiles } from '../../platform/uploads/incoming-files.ts';
import type { ArrivedReply } from './arrived-reply.ts';
import type { MailedFile } from './reply-content.ts';

// An inline picture below this size is taken for a signature's icon, which nobody misses.
const iconBytes = 10 * 1024;

/** Judges each file as a form's is, and gives those that were refused. Icons come last, so they crowd nothing out. */
export async function receiveFiles(incoming: IncomingFiles, { files, token }: ArrivedReply): Promise<HeldFile[]> {
  const isIcon = ({ isInline, content }: MailedFile) => isInline && content.length < iconBytes;
  const refused: HeldFile[] = [];

  for (const file of [...files.filter((each) => !isIcon(each)), ...files.filter(isIcon)]) {
    // Outlook can attach the mail that is answered, and the client could then write as the founder.
    const holdsToken = token.side === 'staff' && tokensIn(file.content.toString('latin1')).length > 0;
    const problem = holdsToken ? 'holdsToken' : await problemWith(incoming, file);
    if (problem && !isIcon(file)) refused.push({ name: file.name, problem });
  }
  return refused;
}

export async function problemWith(incoming: IncomingFiles, { name, content }: Omit<MailedFile, 'isInline'>) {
  try {
    await incoming.receive(name, Readable.from([content]));
    return undefined;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.fields?.attachments ?? error.code;
  }
}
