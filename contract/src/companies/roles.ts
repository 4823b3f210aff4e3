export const companyRoles = ['owner', 'technical', 'billing'] as const;
export type CompanyRole = (typeof companyRoles)[number];

/**
 * `projects` is orders with all that is on them, support and meetings. `billing` is money and the company's details.
 * `owner` is whatever binds the company, and its people.
 */
export const rights = ['projects', 'billing', 'owner'] as const;
export type Right = (typeof rights)[number];

export function roleHas(role: CompanyRole, right: Right): boolean {
  return role === 'owner' || right === (role === 'technical' ? 'projects' : 'billing');
}

/** A user whom the browser stored before there were companies has none, and owns their own. */
export function may(user: { company?: { role: CompanyRole } } | null, right: Right): boolean {
  return user !== null && roleHas(user.company?.role ?? 'owner', right);
}
