import { Icon, ProgressBar } from '@brace/shared-ui';
import { StatusBadge } from '@brace/shared-ui/orders';
import { useTranslation } from '@brace/shared-ui/runtime';
import { CircleCheck, CircleDashed, CircleDot } from 'lucide';
import styles from './example-project.module.css';

const steps = [
  { name: 'discovery', state: 'done' },
  { name: 'design', state: 'done' },
  { name: 'development', state: 'now' },
  { name: 'launch', state: 'next' },
] as const;

const icons = { done: CircleCheck, now: CircleDot, next: CircleDashed };

/** A piece of the portal, as the hero's illustration. */
export function ExampleProject() {
  const { t } = useTranslation();
  const done = steps.filter(({ state }) => state === 'done').length;

  return (
    <figure className={styles.card}>
      <figcaption className={styles.top}>
        <span>
          <span className={styles.note}>{t('home.example.label')}</span>
          <strong className={styles.title}>{t('home.example.title')}</strong>
        </span>
        <StatusBadge status="inProgress" />
      </figcaption>
      <ProgressBar value={done} max={steps.length} label={t('home.example.title')} />
      <ol className={styles.steps}>
        {steps.map(({ name, state }) => (
          <li key={name} className={styles.step}>
            <Icon icon={icons[state]} size={22} className={styles[state]} />
            <span className={styles.name}>{t(`home.example.steps.${name}`)}</span>
            <span className={styles.note}>{t(`home.example.states.${state}`)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
