import { type Finding, type FindingMove, findingMove } from '@brace/contract';
import { Button, type Call, FormActions, hasDraft, TextAreaField, useSend, write } from '@brace/shared-ui';
import { FormDialog, Refusal, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import * as z from 'zod/mini';

const riskForm = z.object({ reason: findingMove.shape.reason.check(z.minLength(1, 'required')) });
const riskFormName = ({ id }: Finding) => `mf-security.risk.${id}`;

function move({ id }: Finding, body: Partial<FindingMove> & Pick<FindingMove, 'state'>, call: Call) {
  return write('PATCH /api/findings/:id', { params: { id }, body }, call);
}

function RiskDialog({ finding, onClosed }: { finding: Finding; onClosed: () => void }) {
  const { t } = useTranslation();
  const { form, field } = useTypedForm(riskForm, { reason: '' });

  return (
    <FormDialog
      name={riskFormName(finding)}
      title={t('moves.accept')}
      saveLabel={t('moves.accept')}
      form={form}
      current={{ version: finding.version }}
      save={({ values, version }, call) => move(finding, { ...values, state: 'riskAccepted', version }, call)}
      onClosed={onClosed}
    >
      <p>{t('moves.acceptText')}</p>
      <TextAreaField {...field('reason')} required rows={4} label={t('moves.reason')} />
    </FormDialog>
  );
}

export function ClientMoves({ finding }: { finding: Finding }) {
  const { t } = useTranslation();
  const [isAccepting, setIsAccepting] = useState(() => hasDraft(riskFormName(finding)));
  const moving = useSend({ send: (state: FindingMove['state'], call) => move(finding, { state }, call) });
  const isOpen = finding.state === 'open';

  return (
    <>
      {finding.state !== 'fixed' && (
        <FormActions>
          {/* One button for both ways, and never disabled, so that it keeps the focus. */}
          <Button
            variant={isOpen ? 'primary' : 'secondary'}
            onClick={() => moving.send(isOpen ? 'readyForRetest' : 'open')}
          >
            {t(isOpen ? 'moves.ready' : 'moves.reopen')}
          </Button>
          {isOpen && (
            <Button variant="secondary" onClick={() => setIsAccepting(true)}>
              {t('moves.accept')}
            </Button>
          )}
        </FormActions>
      )}
      <Refusal error={moving.failure} />
      {isAccepting && <RiskDialog finding={finding} onClosed={() => setIsAccepting(false)} />}
    </>
  );
}
