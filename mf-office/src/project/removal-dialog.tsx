import { type Call, write } from '@brace/shared-ui';
import { QuestionDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';

/** An entry of an order's timeline. */
export interface Removal {
  list: 'messages' | 'news' | 'deliveries';
  id: string;
  /** Tells it from the other entries. */
  name: string;
}

interface RemovalDialogProps {
  orderNumber: string;
  removal: Removal;
  onClosed: () => void;
}

const wordsOf = { messages: 'conversation', news: 'updates', deliveries: 'deliveries' } as const;

export function RemovalDialog({ orderNumber, removal: { list, id, name }, onClosed }: RemovalDialogProps) {
  const { t } = useTranslation();

  function remove(call: Call) {
    if (list === 'deliveries') return write('DELETE /api/staff/deliveries/:id', { params: { id } }, call);
    return write(`DELETE /api/staff/orders/:orderNumber/${list}/:id`, { params: { orderNumber, id } }, call);
  }

  return (
    <QuestionDialog
      title={t(`${wordsOf[list]}.removeQuestion`, { title: name })}
      confirmLabel={t('editing.remove')}
      onConfirm={remove}
      onClosed={onClosed}
    >
      {list === 'messages' && <strong>{name}</strong>}
      <p>{t(`${wordsOf[list]}.removeText`, { title: name })}</p>
    </QuestionDialog>
  );
}
