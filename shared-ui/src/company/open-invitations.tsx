import type { OpenInvitation } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useEffect, useRef, useState } from 'react';
import { Alert } from '../components/alert.tsx';
import { useFormat } from '../format/use-format.ts';
import { useSend } from '../sending/use-send.ts';
import styles from './company.module.css';
import type { PeopleCalls } from './people-calls.ts';
import { PersonRow } from './person-row.tsx';
import { useCompanyRefusal } from './use-company-refusal.ts';

interface Wish {
  outcome: 'sentAgain' | 'withdrawn';
  invitation: OpenInvitation;
}

export function OpenInvitations({ invitations, calls }: { invitations: OpenInvitation[]; calls: PeopleCalls }) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const explain = useCompanyRefusal();
  const [done, setDone] = useState<Wish>();
  const notice = useRef<HTMLDivElement>(null);

  const { send, failure } = useSend({
    send({ outcome, invitation: { id, email, role } }: Wish, call) {
      setDone(undefined);
      return outcome === 'withdrawn' ? calls.withdraw(id, call) : calls.invite({ email, role }, call);
    },
    onSent: (_answer, wish) => setDone(wish),
  });

  // The button that had the focus has gone with its row.
  useEffect(() => {
    if (done?.outcome === 'withdrawn') notice.current?.focus();
  }, [done]);

  function actionsFor(invitation: OpenInvitation) {
    return [
      { label: t('ui.company.invitations.sendAgain'), onClick: () => send({ outcome: 'sentAgain', invitation }) },
      { label: t('ui.company.invitations.withdraw'), onClick: () => send({ outcome: 'withdrawn', invitation }) },
    ];
  }

  return (
    <>
      {invitations.length > 0 && (
        <div>
          <h3 className={styles.heading}>{t('ui.company.invitations.title')}</h3>
          <ul>
            {invitations.map((invitation) => (
              <PersonRow
                key={invitation.email}
                title={invitation.email}
                name={invitation.email}
                companyRole={invitation.role}
                detail={t('ui.company.invitations.until', { date: date(invitation.expiresAt) })}
                actions={actionsFor(invitation)}
              />
            ))}
          </ul>
        </div>
      )}
      {done && (
        <div ref={notice} tabIndex={-1}>
          <Alert tone="success">{t(`ui.company.invitations.${done.outcome}`, { email: done.invitation.email })}</Alert>
        </div>
      )}
      {failure !== undefined && <Alert tone="error">{explain(failure)}</Alert>}
    </>
  );
}
