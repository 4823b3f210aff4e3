import { type RetainerDetail, tierChange } from '@brace/contract';
import {
  Button,
  type Call,
  FormActions,
  hasDraft,
  SelectField,
  type Side,
  useDayFormat,
  write,
} from '@brace/shared-ui';
import { FormDialog, QuestionDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { useRetainerWords } from './use-retainer-words.ts';

interface DialogProps {
  retainer: RetainerDetail;
  side: Side;
  onClosed: () => void;
}

const paths = { client: '/api/retainers/:orderNumber', staff: '/api/staff/retainers/:orderNumber' } as const;
const tierFormName = ({ id }: RetainerDetail) => `mf-billing.tier.${id}`;

function TierDialog({ retainer, side, onClosed }: DialogProps) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const words = useRetainerWords();
  const { orderNumber, next, renewsOn } = retainer;
  // The current tier and a chosen one keep the price that they have.
  const choices = retainer.tiers.map((each) => [retainer, next].find((own) => own?.tier === each.tier) ?? each);
  const { form, field } = useTypedForm(tierChange, { tier: (next ?? retainer).tier }, (typed) =>
    choices.find(({ tier }) => tier === typed.tier),
  );

  return (
    <FormDialog
      name={tierFormName(retainer)}
      title={t('retainer.tier.label')}
      saveLabel={t('retainer.tier.save')}
      form={form}
      save={({ values }, call) => write(`POST ${paths[side]}/tier`, { params: { orderNumber }, body: values }, call)}
      onClosed={onClosed}
    >
      {renewsOn && <p>{t('retainer.tier.text', { day: day(renewsOn) })}</p>}
      <SelectField {...field('tier')} label={t('retainer.tier.field')}>
        {choices.map((choice) => (
          <option key={choice.tier} value={choice.tier}>
            {words.tier(choice)}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}

function EndOrResumeDialog({ action, retainer, side, onClosed }: DialogProps & { action: 'end' | 'resume' }) {
  const { t } = useTranslation();
  const { day } = useDayFormat();
  const { orderNumber, periodEnd } = retainer;

  return (
    <QuestionDialog
      title={t(`retainer.${action}.question`, { orderNumber })}
      confirmLabel={t(`retainer.${action}.label`)}
      variant={action === 'end' ? 'danger' : 'primary'}
      onConfirm={(call: Call) => write(`POST ${paths[side]}/${action}`, { params: { orderNumber } }, call)}
      onClosed={onClosed}
    >
      <p>{t(`retainer.${action}.text`, { day: day(periodEnd) })}</p>
    </QuestionDialog>
  );
}

type Action = 'tier' | 'end' | 'resume';

function actionsOf({ hasEnded, endsOn }: RetainerDetail): Action[] {
  if (hasEnded) return [];
  return endsOn ? ['resume'] : ['tier', 'end'];
}

export function RetainerActions({ retainer, side }: Omit<DialogProps, 'onClosed'>) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState<Action | undefined>(() => (hasDraft(tierFormName(retainer)) ? 'tier' : undefined));
  const dialog = { retainer, side, onClosed: () => setAsked(undefined) };

  return (
    <FormActions>
      {actionsOf(retainer).map((action) => (
        // One button ends and resumes, so that the focus has somewhere to return to.
        <Button key={action === 'tier' ? 'tier' : 'end'} variant="secondary" onClick={() => setAsked(action)}>
          {t(`retainer.${action}.label`)}
        </Button>
      ))}
      {asked && (asked === 'tier' ? <TierDialog {...dialog} /> : <EndOrResumeDialog {...dialog} action={asked} />)}
    </FormActions>
  );
}
