import { type ChecklistItem, checklistTitle, maxChecklistItems, newChecklistItems } from '@brace/contract';
import { TextAreaField, TextField, write } from '@brace/shared-ui';
import { FormDialog } from '@brace/shared-ui/records';
import { useTranslation } from '@brace/shared-ui/runtime';
import { zodResolver } from '@hookform/resolvers/zod';
import { useForm } from 'react-hook-form';
import * as z from 'zod/mini';

/** Of the form that renames an item, or that adds to an order's list. */
export const checklistFormName = (itemOrOrder: string) => `mf-office.checklist.${itemOrOrder}`;

const renaming = z.object({ title: checklistTitle });

/** A pasted list may have bullets, tabs and blank lines. */
function titlesIn(text: string): string[] {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/^\s*[-*•]\s/, '')
      .replaceAll('\t', ' ')
      .trim(),
  );
  return lines.filter(Boolean);
}

export function AddItemsDialog({ orderNumber, onClosed }: { orderNumber: string; onClosed: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { titles: '' } });

  function check(text: string) {
    const issue = newChecklistItems.safeParse({ titles: titlesIn(text) }).error?.issues[0];
    if (issue?.message !== 'tooLong') return issue?.message;
    const [, index] = issue.path;
    if (typeof index === 'number') return t('checklist.lineTooLong', { number: index + 1 });
    return t('checklist.tooMany', { limit: maxChecklistItems });
  }

  return (
    <FormDialog
      name={checklistFormName(orderNumber)}
      title={t('checklist.add')}
      saveLabel={t('checklist.add')}
      form={form}
      save={({ values }, call) => {
        const body = { titles: titlesIn(values.titles) };
        return write('POST /api/staff/orders/:orderNumber/checklist', { params: { orderNumber }, body }, call);
      }}
      onClosed={onClosed}
    >
      <TextAreaField
        {...form.register('titles', { validate: check })}
        required
        rows={6}
        label={t('checklist.items')}
        hint={t('checklist.itemsHint')}
        error={form.formState.errors.titles?.message}
      />
    </FormDialog>
  );
}

export function RenameItemDialog({ item: { id, title }, onClosed }: { item: ChecklistItem; onClosed: () => void }) {
  const { t } = useTranslation();
  const form = useForm({ resolver: zodResolver(renaming), defaultValues: { title } });

  return (
    <FormDialog
      name={checklistFormName(id)}
      title={t('checklist.rename')}
      saveLabel={t('editing.save')}
      form={form}
      save={async ({ changed }, call) => {
        if (changed.title) await write('PATCH /api/staff/checklist-items/:id', { params: { id }, body: changed }, call);
      }}
      onClosed={onClosed}
    >
      <TextField
        {...form.register('title')}
        required
        label={t('fields.title')}
        error={form.formState.errors.title?.message}
      />
    </FormDialog>
  );
}
