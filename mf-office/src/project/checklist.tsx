import type { ChecklistItem, StaffOrderDetail } from '@brace/contract';
import {
  Button,
  Card,
  Checkbox,
  FormActions,
  hasDraft,
  Icon,
  joinFacts,
  Muted,
  QueryError,
  SkeletonRows,
  Stack,
  StaleNotice,
  useFormat,
  useSend,
  write,
} from '@brace/shared-ui';
import { useChecklist } from '@brace/shared-ui/project';
import { QuestionDialog, Refusal } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Pencil, Plus, Trash } from 'lucide';
import { useState } from 'react';
import { IconButton } from '../editing/icon-button.tsx';
import { AddItemsDialog, checklistFormName, RenameItemDialog } from './checklist-dialogs.tsx';
import styles from './project.module.css';

type Asked = { to: 'add' } | { to: 'rename' | 'remove'; item: ChecklistItem };

interface ItemProps {
  item: ChecklistItem;
  isEditable: boolean;
  onAsk: (to: 'rename' | 'remove') => void;
}

function Item({ item: { id, title, doneAt, doneBy }, isEditable, onAsk }: ItemProps) {
  const { t } = useTranslation();
  const { date } = useFormat();
  const [wanted, setWanted] = useState(false);
  const ticking = useSend({
    send(isDone: boolean, call) {
      setWanted(isDone);
      return write('PATCH /api/staff/checklist-items/:id', { params: { id }, body: { isDone } }, call);
    },
  });

  return (
    <li>
      <div className={styles.item}>
        <div className={styles.box}>
          <Checkbox
            label={<bdi>{title}</bdi>}
            hint={doneAt && <p className={styles.doneBy}>{joinFacts([doneBy, date(doneAt)])}</p>}
            checked={ticking.isSending ? wanted : doneAt !== null}
            disabled={!isEditable}
            onChange={({ target }) => ticking.send(target.checked)}
          />
        </div>
        {isEditable && (
          <>
            <IconButton icon={Pencil} label={`${t('checklist.rename')}: ${title}`} onClick={() => onAsk('rename')} />
            <IconButton icon={Trash} label={`${t('editing.remove')}: ${title}`} onClick={() => onAsk('remove')} />
          </>
        )}
      </div>
      <Refusal error={ticking.failure} />
    </li>
  );
}

function draftedItem(orderNumber: string, items: ChecklistItem[]): Asked | undefined {
  if (hasDraft(checklistFormName(orderNumber))) return { to: 'add' };
  const item = items.find(({ id }) => hasDraft(checklistFormName(id)));
  return item && { to: 'rename', item };
}

function Items({ order: { orderNumber, status }, items }: { order: StaffOrderDetail; items: ChecklistItem[] }) {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(() => draftedItem(orderNumber, items));
  const isEditable = status === 'pending' || status === 'inProgress';
  const close = () => setAsked(undefined);

  return (
    <>
      {items.length > 0 ? (
        <ul>
          {items.map((item) => (
            <Item key={item.id} item={item} isEditable={isEditable} onAsk={(to) => setAsked({ to, item })} />
          ))}
        </ul>
      ) : (
        <Muted>{t(isEditable ? 'checklist.empty' : 'lists.none')}</Muted>
      )}
      {isEditable && (
        <FormActions>
          <Button variant="secondary" onClick={() => setAsked({ to: 'add' })}>
            <Icon icon={Plus} size={18} />
            {t('checklist.add')}
          </Button>
        </FormActions>
      )}
      {asked?.to === 'add' && <AddItemsDialog orderNumber={orderNumber} onClosed={close} />}
      {asked?.to === 'rename' && <RenameItemDialog item={asked.item} onClosed={close} />}
      {asked?.to === 'remove' && (
        <QuestionDialog
          title={t('checklist.removeQuestion')}
          confirmLabel={t('editing.remove')}
          onConfirm={(call) => write('DELETE /api/staff/checklist-items/:id', { params: { id: asked.item.id } }, call)}
          onClosed={close}
        >
          <p>{asked.item.title}</p>
        </QuestionDialog>
      )}
    </>
  );
}

export function Checklist({ order }: { order: StaffOrderDetail }) {
  const { t } = useTranslation();
  const checklist = useChecklist({ order, side: 'staff' });

  return (
    <Card title={t('checklist.title')}>
      <Stack>
        <StaleNotice query={checklist} />
        {checklist.data && <Items order={order} items={checklist.data} />}
        {checklist.isPending && <SkeletonRows count={1} />}
        {checklist.isLoadingError && <QueryError message={t('checklist.failed')} query={checklist} />}
      </Stack>
    </Card>
  );
}
