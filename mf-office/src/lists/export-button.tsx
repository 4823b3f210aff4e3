import { csvSeparators, type ExportedList } from '@brace/contract';
import { Button, ButtonAnchor, Dialog, downloadLink, fileUrl, Icon } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { Download } from 'lucide';
import { useState } from 'react';

type Filters = Record<string, string | undefined>;

function exportAddress(list: ExportedList, filters: Filters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) if (value) query.set(name, value);
  const file = fileUrl(`/api/staff/exports/${list}.csv`, {});
  return `${file}?${query}`;
}

/** Asks for the separator, since Excel takes it from the computer's region, which no page can read. */
export function ExportButton({ list, filters }: { list: ExportedList; filters: Filters }) {
  const { t } = useTranslation();
  const language = useLanguage();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <>
      <Button variant="secondary" onClick={() => setIsAsking(true)}>
        <Icon icon={Download} size={18} />
        {t('export.button')}
      </Button>
      {isAsking && (
        <Dialog title={t('export.button')} onClosed={() => setIsAsking(false)}>
          <p>{t('export.text')}</p>
          {csvSeparators.map((separator) => (
            <ButtonAnchor
              key={separator}
              variant="secondary"
              {...downloadLink(exportAddress(list, { ...filters, separator, language }))}
            >
              {t(`ui.records.separators.${separator}`)}
            </ButtonAnchor>
          ))}
        </Dialog>
      )}
    </>
  );
}
