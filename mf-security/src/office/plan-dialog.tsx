import { reportPlanChange, type StoredReportPlan } from '@brace/contract';
import { FieldRow, joinFacts, TextAreaField, TextField, write } from '@brace/shared-ui';
import { DocumentLanguageField, FormDialog, useTypedForm } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { MarkdownField } from '../markdown/markdown-field.tsx';

export const planFormName = (orderNumber: string) => `mf-security.plan.${orderNumber}`;

interface PlanDialogProps {
  orderNumber: string;
  plan: StoredReportPlan;
  onClosed: () => void;
}

export function PlanDialog({ orderNumber, plan, onClosed }: PlanDialogProps) {
  const { t } = useTranslation();
  const { summary, testedFrom, testedTo, language } = plan;
  const typedPlan = { summary, scope: plan.scope.join('\n'), testedFrom, testedTo, language };
  const { form, field } = useTypedForm(reportPlanChange, typedPlan, (typed) => ({ ...typed, scope: [typed.scope] }));
  const params = { orderNumber };

  return (
    <FormDialog
      wide
      name={planFormName(orderNumber)}
      title={t('plan.title')}
      saveLabel={t('editor.save')}
      form={form}
      current={{ version: plan.version, summary: t('plan.now', { text: joinFacts([summary, ...plan.scope]) }) }}
      save={({ changed, version }, call) =>
        write('PATCH /api/staff/orders/:orderNumber/report', { params, body: { ...changed, version } }, call)
      }
      onClosed={onClosed}
    >
      <MarkdownField {...field('summary')} text={form.watch('summary')} label={t('plan.summary')} />
      <TextAreaField
        {...field('scope')}
        rows={3}
        spellCheck={false}
        label={t('letter.scope')}
        hint={t('plan.scopeHint')}
      />
      <FieldRow>
        <TextField {...field('testedFrom')} required type="date" label={t('plan.from')} />
        <TextField {...field('testedTo')} required type="date" label={t('plan.to')} />
      </FieldRow>
      <DocumentLanguageField {...field('language')} label={t('plan.language')} />
    </FormDialog>
  );
}
