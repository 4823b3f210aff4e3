import type { Dependencies } from '../../platform/dependencies.ts';
import type { Job } from '../../platform/jobs/job-runner.ts';
import type { MailboxReader } from './mailbox-reader.ts';

// A reader keeps its connection between the rounds, since providers limit how often one may log in.
const readers = new WeakMap<Dependencies, MailboxReader>();
const stopped = new WeakSet<Dependencies>();

export const mailboxJob: Job<Dependencies> = {
  name: 'mailbox',
  everyMs: 5000,

  async run(dependencies, log) {
    const { imap } = dependencies.settings;
    if (!imap) return;

    // Only now, so that a portal without a mailbox never loads the libraries.
    const { MailboxReader } = await import('./mailbox-reader.ts');
    if (stopped.has(dependencies)) return;

    const reader = readers.get(dependencies) ?? new MailboxReader(dependencies, imap, log);
    readers.set(dependencies, reader);
    await reader.readNewMail();
  },

  stop(dependencies) {
    stopped.add(dependencies);
    readers.get(dependencies)?.stop();
  },
};
