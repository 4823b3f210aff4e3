import { ApiFailure, useTranslation } from '@brace/shared-ui/runtime';
import { Alert } from '../components/alert.tsx';
import { fieldProblems } from '../forms/field-problems.ts';
import type { Refusal } from './check-file.ts';

/** The server's refusal of a file, if that is why the call failed. */
export function refusalIn(error: unknown): Refusal | undefined {
  const problem = fieldProblems(error, ['attachments'])[0]?.[1];
  if (!problem || !(error instanceof ApiFailure)) return undefined;
  const { file = '', actualType = '' } = error.body;
  return { name: String(file), problem, actualType: String(actualType) };
}

export function FileRefusal({ name, problem, actualType }: Refusal) {
  const { t } = useTranslation();

  return (
    <Alert tone="error" detail={actualType && t('ui.upload.actualType', { type: actualType })}>
      {name && (
        <>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {': '}
        </>
      )}
      {problem === 'fileChanged' || problem === 'fileUnreadable'
        ? t(`ui.upload.${problem}`)
        : t(`ui.problems.${problem}`)}
    </Alert>
  );
}
