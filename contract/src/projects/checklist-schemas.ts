import * as z from 'zod/mini';
import { instant } from '../http/instant.ts';
import { missingOrInvalid, required, shortText } from '../http/text-fields.ts';

export const maxChecklistItems = 50;

export const checklistTitle = shortText(200).check(required);

/** Several at once, so that the client gets one mail. */
export const newChecklistItems = z.object({
  titles: z
    .array(checklistTitle, { error: missingOrInvalid })
    .check(required, z.maxLength(maxChecklistItems, 'tooLong')),
});

export const checklistTick = z.object({ isDone: z.boolean({ error: missingOrInvalid }) });

export const checklistItemChange = z.partial(z.extend(checklistTick, { title: checklistTitle }));
export type ChecklistItemChange = z.infer<typeof checklistItemChange>;

export const checklistItem = z.object({
  id: z.string(),
  title: z.string(),
  doneAt: z.nullable(instant),
  /** The name of whoever ticked it, or empty. */
  doneBy: z.string(),
});
export type ChecklistItem = z.infer<typeof checklistItem>;
