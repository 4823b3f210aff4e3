import { execFileSync } from 'node:child_process';
import { chmod, chown, mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, startProgram } from './processes.ts';

export const mailboxPassword = 'the-mailbox-password';

/** Dovecot refuses to keep mail as root. */
function mailOwner() {
  const user = process.getuid() === 0 ? 'nobody' : userInfo().username;
  const idOf = (flag) => String(execFileSync('id', [flag, user])).trim();
  return { user, group: idOf('-gn'), uid: Number(idOf('-u')), gid: Number(idOf('-g')) };
}

function configFor(folder, port, { user, group, uid, gid }) {
  return `
base_dir = ${folder}/run
state_dir = ${folder}/run
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = ${user}
default_internal_user = ${user}
default_internal_group = ${group}
first_valid_uid = 1
mail_location = maildir:${folder}/mail
mail_fsync = never
passdb {
  driver = static
  args = password=${mailboxPassword}
}
userdb {
  driver = static
  args = uid=${uid} gid=${gid} home=${folder}/mail
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = 0
  }
}
`;
}

/** Debian's Dovecot on loopback, with one mailbox. */
export async function startDovecot() {
  const owner = mailOwner();
  const folder = await mkdtemp(join(tmpdir(), 'portal-dovecot-'));
  const inMaildir = (...parts) => join(folder, 'mail', ...parts);
  const port = await freePort();

  await chmod(folder, 0o755);
  for (const part of ['', 'tmp', 'new', 'cur']) {
    await mkdir(inMaildir(part));
    await chown(inMaildir(part), owner.uid, owner.gid);
  }
  await writeFile(join(folder, 'dovecot.conf'), configFor(folder, port, owner));

  let program;
  let delivered = 0;

  async function comeUp() {
    program = await startProgram(['/usr/sbin/dovecot', '-F', '-c', join(folder, 'dovecot.conf')], {
      ready: /starting up/,
    });
  }
  // Its sessions outlive a polite stop.
  const goDown = () => program.stop('SIGKILL');
  await comeUp();

  return {
    url: `imap://hello%40example.com:${mailboxPassword}@127.0.0.1:${port}`,
    comeUp,
    goDown,

    /** As a mail server's delivery does, and so also while Dovecot is down. */
    async deliver(mail) {
      const name = `${1_800_000_000 + delivered++}.test`;
      await writeFile(inMaildir('tmp', name), await mail);
      await chown(inMaildir('tmp', name), owner.uid, owner.gid);
      await rename(inMaildir('tmp', name), inMaildir('new', name));
    },

    /** Those that are still there, and have no flag such as "seen". */
    async untouchedCount() {
      const names = [...(await readdir(inMaildir('new'))), ...(await readdir(inMaildir('cur')))];
      return names.filter((name) => !/:2,./.test(name)).length;
    },
    deliveredCount: () => delivered,

    /** While it is down. It then numbers its mail anew, as after a move to another server. */
    async forgetNumbers() {
      const lists = (await readdir(inMaildir())).filter((name) => /^dovecot(-uidlist|\..*index)/.test(name));
      for (const name of lists) await rm(inMaildir(name));
    },

    async stop() {
      await goDown();
      await rm(folder, { recursive: true });
    },
  };
}
