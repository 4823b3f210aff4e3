import type { Finding } from '@brace/contract';
import { Alert, Button, ButtonLink, type Call, FormActions, hasDraft, useQueryParams, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { Contact } from '../rules/rules-facts.tsx';
import { editorAddress } from '../test/addresses.ts';
import { useRules } from '../test/test-queries.ts';
import { VerdictDialog, verdictFormName } from './verdict-dialog.tsx';

interface DialogProps {
  finding: Finding;
  onClosed: () => void;
}

function PublishDialog({ finding: { id, orderNumber, severity, version }, onClosed }: DialogProps) {
  const { t } = useTranslation();
  const contact = useRules({ side: 'staff', orderNumber }).data?.versions[0]?.contact;

  return (
    <QuestionDialog
      title={t('publish.question')}
      confirmLabel={t('publish.label')}
      variant="primary"
      version={version}
      onConfirm={(call, seen) =>
        write('POST /api/staff/findings/:id/publish', { params: { id }, body: { version: seen } }, call)
      }
      onClosed={onClosed}
    >
      <p>{t(severity === 'critical' ? 'publish.critical' : 'publish.text')}</p>
      {severity === 'critical' && contact && (
        <Alert tone="info">
          {t('rules.contact')}: <Contact {...contact} />
        </Alert>
      )}
    </QuestionDialog>
  );
}

function RemoveDialog({ finding: { id, state }, onClosed }: DialogProps) {
  const { t } = useTranslation();
  const [, changeQuery] = useQueryParams();

  async function remove(call: Call) {
    await write('DELETE /api/staff/findings/:id', { params: { id } }, call);
    changeQuery({ finding: '' });
  }

  return (
    <QuestionDialog
      title={t('remove.question')}
      confirmLabel={t('remove.label')}
      onConfirm={remove}
      onClosed={onClosed}
    >
      <p>{t('remove.text')}</p>
      {state !== 'draft' && <p>{t('remove.published')}</p>}
    </QuestionDialog>
  );
}

const dialogs = { publish: PublishDialog, verdict: VerdictDialog, remove: RemoveDialog };

export function FounderMoves({ finding }: { finding: Finding }) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState<keyof typeof dialogs | undefined>(() =>
    hasDraft(verdictFormName(finding)) ? 'verdict' : undefined,
  );
  const { id, orderNumber, state } = finding;
  const next = state === 'draft' ? 'publish' : 'verdict';
  const Asked = asked && dialogs[asked];

  return (
    <FormActions>
      <Button
        variant={state === 'draft' || state === 'readyForRetest' ? 'primary' : 'secondary'}
        onClick={() => setAsked(next)}
      >
        {t(`${next}.label`)}
      </Button>
      <ButtonLink variant="secondary" to={editorAddress(orderNumber, id)}>
        {t('editor.edit')}
      </ButtonLink>
      <Button variant="quiet" onClick={() => setAsked('remove')}>
        {t('remove.label')}
      </Button>
      {Asked && <Asked finding={finding} onClosed={() => setAsked(undefined)} />}
    </FormActions>
  );
}
