import { Card } from '@brace/shared-ui';
import clsx from 'clsx';
import styles from './figures.module.css';
import { useAmounts } from './use-amounts.ts';

interface Figure {
  label: string;
  cents: number;
  detail?: string;
  /** Red, unless it is zero. */
  isBad?: boolean;
}

export function Figures({ figures }: { figures: Figure[] }) {
  const { money } = useAmounts();

  return (
    <div className={styles.figures}>
      {figures.map(({ label, cents, detail, isBad }) => (
        <Card key={label} className={styles.card}>
          <dl>
            <dt className={styles.muted}>{label}</dt>
            <dd className={clsx(styles.value, isBad && cents > 0 && styles.bad)}>{money(cents)}</dd>
            {detail && <dd className={styles.muted}>{detail}</dd>}
          </dl>
        </Card>
      ))}
    </div>
  );
}

/** The one figure of a card. */
export function BigAmount({ cents }: { cents: number }) {
  return <p className={styles.value}>{useAmounts().money(cents)}</p>;
}

/** At the end of a row. */
export function RowFigure({ children }: { children: string }) {
  return <span className={styles.inRow}>{children}</span>;
}

export function RowAmount({ cents }: { cents: number }) {
  return <RowFigure>{useAmounts().money(cents)}</RowFigure>;
}

interface Sum {
  label: string;
  cents: number;
}

/** Amounts one under the other, and under a rule what they come to. */
export function Sums({ sums, total }: { sums: Sum[]; total?: Sum }) {
  const { money } = useAmounts();
  const row = ({ label, cents }: Sum, className?: string) => (
    <div key={label} className={className}>
      <dt>{label}</dt>
      <dd>{money(cents)}</dd>
    </div>
  );

  return (
    <dl className={styles.sums}>
      {sums.map((sum) => row(sum))}
      {total && row(total, styles.total)}
    </dl>
  );
}
