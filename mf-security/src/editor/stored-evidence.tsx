import type { Finding } from '@brace/contract';
import { Button, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useState } from 'react';
import { EvidenceImage } from '../findings/evidence-image.tsx';

export function StoredEvidence({ evidence }: Pick<Finding, 'evidence'>) {
  const { t } = useTranslation();
  const [unwanted, setUnwanted] = useState<Finding['evidence'][number]>();

  return (
    <>
      {evidence.map((image) => (
        <div key={image.id}>
          <EvidenceImage {...image} />
          <Button
            variant="quiet"
            aria-label={`${t('editor.removeImage')}: ${image.name}`}
            onClick={() => setUnwanted(image)}
          >
            {t('editor.removeImage')}
          </Button>
        </div>
      ))}
      {unwanted && (
        <QuestionDialog
          title={t('editor.removeImage')}
          confirmLabel={t('editor.removeImage')}
          onConfirm={(call) => write('DELETE /api/staff/evidence/:id', { params: { id: unwanted.id } }, call)}
          onClosed={() => setUnwanted(undefined)}
        >
          <p>{t('editor.removeImageText', { name: unwanted.name })}</p>
        </QuestionDialog>
      )}
    </>
  );
}
