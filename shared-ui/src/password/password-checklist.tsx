import {
  type PasswordRules,
  passwordMaxLength,
  passwordMinLength,
  passwordRules,
  specialCharacters,
} from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import { Circle, CircleCheck } from 'lucide';
import { Icon } from '../components/icon.tsx';
import styles from './password.module.css';

/** Tells a password manager what to generate. */
export const generatorRules = {
  passwordrules: `minlength: ${passwordMinLength}; maxlength: ${passwordMaxLength}; required: upper; required: lower; required: digit; required: [${specialCharacters}];`,
};

const ruleNames = Object.keys(passwordRules) as (keyof typeof passwordRules)[];

export function PasswordChecklist({ password, rules = passwordRules }: { password: string; rules?: PasswordRules }) {
  const { t } = useTranslation();
  const characters = rules === passwordRules ? specialCharacters : t('ui.password.anySymbol');

  return (
    <ul className={styles.checklist}>
      {ruleNames.map((name) => {
        const holds = rules[name](password);
        return (
          <li key={name} className={holds ? styles.met : styles.unmet}>
            <span role="img" aria-label={t(holds ? 'ui.password.met' : 'ui.password.unmet')} className={styles.mark}>
              <Icon icon={holds ? CircleCheck : Circle} size={16} />
            </span>
            {t(`ui.password.rules.${name}`, { characters })}
          </li>
        );
      })}
    </ul>
  );
}
