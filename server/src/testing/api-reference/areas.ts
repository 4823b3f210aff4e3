interface Area {
  title: string;
  /** The page of the manual that explains its rules. */
  guide: string;
  paths: RegExp;
}

/** In the order of the reference. Of the areas that match a path, the last one has the call. */
export const areas: Area[] = [
  { title: 'Accounts', guide: 'accounts.md', paths: /^\/(auth|api\/account)\b/ },
  { title: 'Companies and clients', guide: 'companies.md', paths: /\/(company|companies|clients)\b/ },
  { title: 'Enquiries', guide: 'api.md#enquiries', paths: /\/enquir/ },
  { title: 'Orders', guide: 'api.md#orders', paths: /\/order|\/sites$/ },
  {
    title: 'Projects',
    guide: 'projects.md',
    paths: /\/orders\/.*\/(messages|conversation)|\/(order-message|checklist|secrets|deliver|waiting)/,
  },
  { title: 'Support', guide: 'support.md', paths: /\/support-/ },
  { title: 'Meetings', guide: 'meetings.md', paths: /\/(meetings|consultations|calendar)/ },
  { title: 'Offers', guide: 'billing.md#offers', paths: /\/offer/ },
  {
    title: 'Invoices and payments',
    guide: 'billing.md',
    paths: /\/(billing|invoices|drafts|credit-notes|transfers|money|stripe)|\/orders\/.*\/(confirm|deposit|balance)/,
  },
  {
    title: 'Retainers and time',
    guide: 'retainers.md',
    paths: /\/(retainers|staff\/time|time-entries|cover|ending-support)/,
  },
  {
    title: 'Penetration tests',
    guide: 'penetration-tests.md',
    paths: /\/(test|rule|finding|evidence|cvss|report|letter|retest|downloads)/,
  },
  { title: 'The office', guide: 'office.md', paths: /\/staff\/(inbox|mail|held-mail|exports|audit)/ },
  { title: 'Releases', guide: 'releasing.md', paths: /\/(deploy|browser-errors|failures)/ },
];

/** A new feature's calls stand here until it has an area. */
export const otherCalls = { title: 'Other calls', guide: 'api.md' };

export function areaOf(path: string): Omit<Area, 'paths'> {
  return areas.findLast(({ paths }) => paths.test(path)) ?? otherCalls;
}
