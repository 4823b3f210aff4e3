import { type Company, companyRoles, fullName, type Language, type Member } from '@brace/contract';
import { Link, useAuth, useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { Alert } from '../components/alert.tsx';
import { Card } from '../components/card.tsx';
import { Stack } from '../components/stack.tsx';
import { joinFacts } from '../format/direction.ts';
import styles from './company.module.css';
import { InviteForm } from './invite-form.tsx';
import { RemoveDialog, RoleDialog } from './member-dialogs.tsx';
import { isOnlyOwner } from './members.ts';
import { OpenInvitations } from './open-invitations.tsx';
import type { PeopleCalls } from './people-calls.ts';
import { PersonRow } from './person-row.tsx';

interface PeopleProps {
  company: Company;
  calls: PeopleCalls;
  canManage: boolean;
  /** The viewer has to confirm their own address before they may invite. */
  isUnconfirmed?: boolean;
  /** What the invitation's form proposes. */
  language: Language;
  /** The page of a member, if they have one. */
  addressOf?: (memberId: string) => string | undefined;
}

function RoleLegend() {
  const { t } = useTranslation();

  return (
    <dl className={styles.legend}>
      {companyRoles.map((role) => (
        <div key={role}>
          <dt>{`${t(`ui.company.roles.${role}`)}: `}</dt>
          <dd>{t(`ui.company.rights.${role}`)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A company's members with their roles and, for whoever manages them, its invitations. */
export function People({ company, calls, canManage, isUnconfirmed, language, addressOf }: PeopleProps) {
  const { t } = useTranslation();
  const viewerId = useAuth((auth) => auth.user?.id);
  const [asked, setAsked] = useState<{ Question: typeof RoleDialog; member: Member }>();
  const { id, members, invitations } = company;

  function actionsFor(member: Member) {
    if (!canManage || isOnlyOwner(company, member.id)) return [];
    const removal = member.id === viewerId ? 'leave' : 'remove';
    return [
      { label: t('ui.company.changeRole.label'), onClick: () => setAsked({ Question: RoleDialog, member }) },
      { label: t(`ui.company.${removal}.label`), onClick: () => setAsked({ Question: RemoveDialog, member }) },
    ];
  }

  function titleOf(member: Member) {
    const address = addressOf?.(member.id);
    return address ? <Link to={address}>{fullName(member)}</Link> : fullName(member);
  }

  return (
    <Card title={t('ui.company.people')}>
      <Stack>
        <ul>
          {members.map((member) => (
            <PersonRow
              key={member.id}
              title={titleOf(member)}
              name={fullName(member)}
              companyRole={member.role}
              detail={joinFacts([member.id === viewerId && t('ui.company.you'), member.email])}
              actions={actionsFor(member)}
            />
          ))}
        </ul>
        <RoleLegend />
        {canManage && <OpenInvitations invitations={invitations} calls={calls} />}
        {canManage && (
          <div>
            <h3 className={styles.heading}>{t('ui.company.invite.title')}</h3>
            {isUnconfirmed ? (
              <Alert tone="info">{t('ui.company.refusals.emailUnconfirmed')}</Alert>
            ) : (
              <InviteForm key={id} name={`invitation.${id}`} {...{ language, invitations, calls }} />
            )}
          </div>
        )}
      </Stack>
      {asked && (
        <asked.Question
          member={asked.member}
          isViewer={asked.member.id === viewerId}
          calls={calls}
          onClosed={() => setAsked(undefined)}
        />
      )}
    </Card>
  );
}
