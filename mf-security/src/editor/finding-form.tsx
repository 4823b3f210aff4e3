import type { Finding, FindingWording } from '@brace/contract';
import {
  Alert,
  Button,
  Card,
  errorCode,
  Facts,
  FormActions,
  FormWithFiles,
  joinFacts,
  Stack,
  TextField,
} from '@brace/shared-ui';
import { useRefusalWords } from '@brace/shared-ui/records';
import { ApiFailure, useTranslation } from '@brace/shared-ui/runtime';
import { useId, useState } from 'react';
import { MarkdownField } from '../markdown/markdown-field.tsx';
import styles from '../test/test.module.css';
import { useRules } from '../test/test-queries.ts';
import { EarlierDialog } from './earlier-dialog.tsx';
import { RatingFields } from './rating-fields.tsx';
import { StoredEvidence } from './stored-evidence.tsx';
import { type FindingForm as Typed, useFindingForm } from './use-finding-form.ts';

const reusedFields = ['title', 'cvss', 'severity', 'description', 'remediation'] as const;

function StartFromEarlier({ form }: Pick<Typed, 'form'>) {
  const { t } = useTranslation();
  const [isChoosing, setIsChoosing] = useState(false);
  const [isTaken, setIsTaken] = useState(false);

  function take(wording: FindingWording) {
    for (const name of reusedFields) form.setValue(name, wording[name], { shouldDirty: true });
    form.clearErrors();
    setIsTaken(true);
  }

  return (
    <>
      <FormActions>
        <Button variant="secondary" onClick={() => setIsChoosing(true)}>
          {t('earlier.label')}
        </Button>
      </FormActions>
      {isTaken && <Alert tone="info">{t('earlier.check')}</Alert>}
      {isChoosing && <EarlierDialog onChosen={take} onClosed={() => setIsChoosing(false)} />}
    </>
  );
}

/** After a conflict: what saving again would overwrite. */
function SavedMeanwhile({ finding, form }: { finding: Finding } & Pick<Typed, 'form'>) {
  const { t } = useTranslation();
  const typed = form.getValues();
  const isChanged = (name: keyof typeof typed) => typed[name] !== form.formState.defaultValues?.[name];
  const { title, target, cvss, severity, description, remediation } = finding;
  const isRerated = isChanged('cvss') || isChanged('severity');

  const facts = [
    { name: t('editor.title'), value: isChanged('title') && title },
    { name: t('editor.target'), value: isChanged('target') && target },
    { name: t('finding.severity'), value: isRerated && joinFacts([t(`severities.${severity}`), cvss]) },
    { name: t('finding.description'), value: isChanged('description') && description },
    { name: t('finding.remediation'), value: isChanged('remediation') && remediation },
  ];
  return (
    <Alert tone="info">
      <p>{t('editor.savedMeanwhile')}</p>
      <Facts facts={facts.map((fact) => ({ ...fact, isLong: true }))} />
    </Alert>
  );
}

export function FindingForm({ orderNumber, finding }: { orderNumber: string; finding?: Finding }) {
  const { t } = useTranslation();
  const refusalWords = useRefusalWords();
  const targetsId = useId();
  const { form, field, submission, addressOf } = useFindingForm(orderNumber, finding);
  const targets = useRules({ side: 'staff', orderNumber }).data?.versions[0]?.targets ?? [];
  const isPublished = finding && finding.state !== 'draft';

  function explain(error: unknown): string {
    const isBadFile = error instanceof ApiFailure && errorCode(error) === 'notAnImage';
    return isBadFile ? t('editor.notAnImage', { name: error.body.file }) : refusalWords(error);
  }

  return (
    <Card>
      <Stack>
        {isPublished && <Alert tone="info">{t('editor.isPublished')}</Alert>}
        {!finding && <StartFromEarlier form={form} />}
        <FormWithFiles
          submission={submission}
          sendLabel={t(isPublished ? 'editor.save' : 'editor.saveDraft')}
          rulesText={t('editor.fileRules')}
          explain={explain}
          addressOf={addressOf}
        >
          <TextField {...field('title')} required autoComplete="off" label={t('editor.title')} />
          <TextField
            {...field('target')}
            list={targetsId}
            autoComplete="off"
            spellCheck={false}
            label={t('editor.target')}
          />
          <datalist id={targetsId}>
            {[...new Set(targets)].map((target) => (
              <option key={target} value={target} />
            ))}
          </datalist>
          <RatingFields form={form} field={field} />
          <MarkdownField
            {...field('description')}
            required
            text={form.watch('description')}
            label={t('finding.description')}
          />
          <MarkdownField {...field('remediation')} text={form.watch('remediation')} label={t('finding.remediation')} />
          <h2 className={styles.subheading}>{t('finding.evidence')}</h2>
          {finding && <StoredEvidence evidence={finding.evidence} />}
          {finding && errorCode(submission.failure) === 'editConflict' && (
            <SavedMeanwhile finding={finding} form={form} />
          )}
        </FormWithFiles>
      </Stack>
    </Card>
  );
}
