import type { MoneyOverview } from '@brace/contract';
import { Card, Disclosure, Muted } from '@brace/shared-ui';
import { useLanguage, useTranslation } from '@brace/shared-ui/runtime';
import { BigAmount, Sums } from '../amounts/figures.tsx';
import { useAmounts } from '../amounts/use-amounts.ts';
import styles from './money.module.css';

const size = { width: 340, height: 210, left: 46, top: 12, bottom: 24 };
const plotHeight = size.height - size.top - size.bottom;
const gridLines = 3;

/** The least round step of which three cover the highest bar. */
function stepFor(highestCents: number): number {
  const least = Math.max(highestCents, 30_000) / gridLines;
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function ReceivedChart({ received }: Pick<MoneyOverview, 'received'>) {
  const { t } = useTranslation();
  const { money } = useAmounts();
  const language = useLanguage();
  const monthIn = (month: string, options: Intl.DateTimeFormatOptions) =>
    new Date(`${month}-01`).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
  const inFull = (month: string) => monthIn(month, { month: 'long', year: 'numeric' });
  const roughly = new Intl.NumberFormat(language, { notation: 'compact' });

  const step = stepFor(Math.max(...received.map(({ cents }) => cents)));
  const heightOf = (cents: number) => (Math.max(0, cents) / (step * gridLines)) * plotHeight;
  const yOf = (cents: number) => size.top + plotHeight - heightOf(cents);
  const slot = (size.width - size.left) / received.length;
  const levels = Array.from({ length: gridLines + 1 }, (_, index) => index * step);

  return (
    <Card title={t('money.received')} aside={<Muted>{t('money.lastYear')}</Muted>}>
      <BigAmount cents={received.reduce((sum, { cents }) => sum + cents, 0)} />
      <svg
        className={styles.chart}
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={t('money.chart')}
      >
        {levels.map((cents) => (
          <g key={cents}>
            <line x1={size.left} x2={size.width} y1={yOf(cents)} y2={yOf(cents)} />
            <text x={size.left - 6} y={yOf(cents) + 4} textAnchor="end">
              {roughly.format(cents / 100)}
            </text>
          </g>
        ))}
        {received.map(({ month, cents }, index) => (
          <g key={month} transform={`translate(${size.left + (index + 0.5) * slot})`}>
            <rect
              className={index === received.length - 1 ? styles.unfinished : undefined}
              x={-8}
              y={yOf(cents)}
              width={16}
              height={heightOf(cents)}
              rx={3}
            >
              <title>{`${inFull(month)}: ${money(cents)}`}</title>
            </rect>
            <text y={size.height - 6} textAnchor="middle">
              {inFull(month).charAt(0).toUpperCase()}
            </text>
          </g>
        ))}
      </svg>
      <Disclosure summary={t('money.figures')}>
        <Sums sums={received.toReversed().map(({ month, cents }) => ({ label: inFull(month), cents }))} />
      </Disclosure>
    </Card>
  );
}
