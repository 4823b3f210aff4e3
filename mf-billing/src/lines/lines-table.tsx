import type { Invoice } from '@brace/contract';
import { UserText } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { Sums } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './lines.module.css';

type Priced = Pick<Invoice, 'subtotalCents' | 'taxPercent' | 'taxCents' | 'totalCents'>;

export function Totals({ priced, label }: { priced: Priced; label?: string }) {
  const { t } = useTranslation();
  const { percent } = useAmounts();
  const beforeTotal = [
    { label: t('lines.subtotal'), cents: priced.subtotalCents },
    { label: t('lines.tax', { percent: percent(priced.taxPercent) }), cents: priced.taxCents },
  ];

  return (
    <div className={styles.totals}>
      <Sums
        sums={priced.taxPercent > 0 ? beforeTotal : []}
        total={{ label: label ?? t('lines.total'), cents: priced.totalCents }}
      />
    </div>
  );
}

/** On a phone the quantity and the unit price move under the description. */
export function LinesTable({ lines }: Pick<Invoice, 'lines'>) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const language = useLanguage();

  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <thead>
          <tr>
            <th scope="col">{t('lines.description')}</th>
            <th scope="col" className={styles.wideOnly}>
              {t('lines.quantity')}
            </th>
            <th scope="col" className={styles.wideOnly}>
              {t('lines.unitPrice')}
            </th>
            <th scope="col">{t('lines.amount')}</th>
          </tr>
        </thead>
        <tbody>
          {[...lines.entries()].map(([position, { description, quantity, unitCents, amountCents }]) => (
            <tr key={position}>
              <td>
                <UserText>{description}</UserText>
                {quantity !== 1 && (
                  <span
                    className={styles.narrowOnly}
                  >{`${quantity.toLocaleString(language)} × ${money(unitCents)}`}</span>
                )}
              </td>
              <td className={styles.wideOnly}>{quantity.toLocaleString(language)}</td>
              <td className={styles.wideOnly}>{money(unitCents)}</td>
              <td>{money(amountCents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
