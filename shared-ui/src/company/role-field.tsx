import { type CompanyRole, companyRoles } from '@brace/contract';
import { useTranslation } from '@brace/shared-ui/runtime';
import type { ComponentProps } from 'react';
import { SelectField } from '../forms/fields.tsx';

type RoleFieldProps = Omit<ComponentProps<typeof SelectField>, 'label' | 'hint'> & { chosen: CompanyRole };

/** Says what the chosen role may do. */
export function RoleField({ chosen, ...select }: RoleFieldProps) {
  const { t } = useTranslation();

  return (
    <SelectField {...select} label={t('ui.company.role')} hint={t(`ui.company.rights.${chosen}`)}>
      {companyRoles.map((role) => (
        <option key={role} value={role}>
          {t(`ui.company.roles.${role}`)}
        </option>
      ))}
    </SelectField>
  );
}
