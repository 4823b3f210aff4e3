import type { FindingWording } from '@brace/contract';
import { Button, Dialog, read, TextField } from '@brace/shared-ui';
import { Pages, Refusal, Row, usePagedList } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { useDeferredValue, useState } from 'react';

const pageSize = 6;

interface EarlierDialogProps {
  onChosen: (wording: FindingWording) => void;
  onClosed: () => void;
}

export function EarlierDialog({ onChosen, onClosed }: EarlierDialogProps) {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [failure, setFailure] = useState<unknown>();
  const list = usePagedList(
    '/api/staff/findings',
    { query: { search: useDeferredValue(search) || undefined } },
    pageSize,
  );

  function choose(id: string) {
    read('/api/staff/findings/:id/wording', { params: { id } }).then(onChosen).then(onClosed, setFailure);
  }

  return (
    <Dialog wide title={t('earlier.label')} closeLabel={t('ui.records.back')} onClosed={onClosed}>
      <p>{t('earlier.text')}</p>
      <TextField
        type="search"
        maxLength={200}
        label={t('ui.records.search')}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Refusal error={failure} />
      <Pages list={list} empty={{ title: t('earlier.none') }}>
        {(findings) => (
          <ul>
            {findings.map(({ id, title, severity, orderNumber }) => (
              <Row key={id} title={title} details={[t(`severities.${severity}`), orderNumber]}>
                <Button variant="secondary" aria-label={`${t('earlier.use')}: ${title}`} onClick={() => choose(id)}>
                  {t('earlier.use')}
                </Button>
              </Row>
            ))}
          </ul>
        )}
      </Pages>
    </Dialog>
  );
}
