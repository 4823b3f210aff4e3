import type { Finding } from '@brace/contract';
import { downloadLink } from '@brace/shared-ui';
import { useTranslation } from '@brace/shared-ui/runtime';
import styles from './findings.module.css';

export function EvidenceImage({ name, url, width, height }: Finding['evidence'][number]) {
  const { t } = useTranslation();

  return (
    <figure>
      <img
        className={styles.image}
        src={url}
        width={width}
        height={height}
        loading="lazy"
        alt={t('finding.imageAlt', { name })}
      />
      <figcaption className={styles.caption}>
        <a {...downloadLink(url)}>
          <bdi>{name}</bdi>
        </a>
      </figcaption>
    </figure>
  );
}
