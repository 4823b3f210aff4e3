import { Button, TextAreaField } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import { type ComponentProps, useDeferredValue, useState } from 'react';
import styles from './markdown.module.css';
import { Markdown } from './markdown.tsx';

type MarkdownFieldProps = ComponentProps<typeof TextAreaField> & {
  label: string;
  /** What the field holds now. */
  text: string;
};

export function MarkdownField({ text, ...field }: MarkdownFieldProps) {
  const { t } = useTranslation();
  const [isPreviewed, setIsPreviewed] = useState(false);
  const previewed = useDeferredValue(text);
  const name = t('markdown.previewOf', { field: field.label });

  return (
    <div className={styles.field}>
      <TextAreaField rows={8} hint={t('markdown.hint')} {...field} />
      <div>
        <Button
          variant="quiet"
          aria-label={name}
          aria-expanded={isPreviewed}
          onClick={() => setIsPreviewed(!isPreviewed)}
        >
          {t('markdown.preview')}
        </Button>
      </div>
      {isPreviewed && (
        <section className={styles.preview} aria-label={name}>
          <Markdown>{previewed || t('markdown.empty')}</Markdown>
        </section>
      )}
    </div>
  );
}
