import clsx from 'clsx';
import type { IconNode } from 'lucide';
import { createElement } from 'react';
import styles from './icon.module.css';

interface IconProps {
  icon: IconNode;
  size?: number;
  className?: string;
}

/** Always decorative: the text beside an icon, or its button's label, carries the meaning. */
export function Icon({ icon, size = 20, className }: IconProps) {
  return (
    <svg className={clsx(styles.icon, className)} width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

export function IconTile({ icon, isUrgent }: { icon: IconNode; isUrgent?: boolean }) {
  return (
    <span className={clsx(styles.tile, isUrgent && styles.urgent)}>
      <Icon icon={icon} />
    </span>
  );
}

export function Spinner({ className }: { className?: string }) {
  return <span className={clsx(styles.spinner, className)} aria-hidden="true" />;
}
