import { useTranslation } from '@brace/shared-ui/runtime';
import { Eye, EyeOff } from 'lucide';
import { useState } from 'react';
import { Icon } from '../components/icon.tsx';
import { TextField, type TextFieldProps } from '../forms/fields.tsx';
import styles from './password.module.css';

export function PasswordField(field: Omit<TextFieldProps, 'type' | 'trailing'>) {
  const { t } = useTranslation();
  const [isShown, setIsShown] = useState(false);

  const toggle = (
    <button
      type="button"
      className={styles.toggle}
      title={t('ui.password.show')}
      aria-pressed={isShown}
      onClick={() => setIsShown(!isShown)}
    >
      <Icon icon={isShown ? EyeOff : Eye} />
    </button>
  );
  return (
    <TextField
      {...field}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      trailing={toggle}
    />
  );
}
