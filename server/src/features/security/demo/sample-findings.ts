import type { NewFinding } from '@brace/contract';

// All of them are made up.

export type SampleFinding = Pick<NewFinding, 'title' | 'target' | 'description' | 'remediation'> &
  Partial<Pick<NewFinding, 'severity' | 'cvss'>>;

const fenced = (...lines: string[]) => ['```', ...lines, '```'].join('\n');

export const apiFindings = {
  orders: {
    title: 'Any customer can read any order',
    target: 'api.staging.example.com',
    cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:N',
    description: [
      'The API checks that a customer is logged in, but not that the order is theirs. Anybody can register.',
      fenced('GET /v1/orders/1042', '200 OK   { "customer": "somebody else", … }'),
    ].join('\n\n'),
    remediation: 'Put the customer’s id into the query for the order, and answer `404` when nothing matches.',
  },
  resets: {
    title: 'Reset links never expire',
    target: 'account.staging.example.com',
    severity: 'high',
    description: 'A link that we asked for five days ago still set a new password, and it did so **twice**.',
    remediation: '- Let a link work once, for an hour at most.\n- Void all links when the password changes.',
  },
  errors: {
    title: 'Errors show stack traces',
    target: 'api.staging.example.com',
    severity: 'low',
    description: 'A malformed body is answered with the stack trace, which names libraries and their versions.',
    remediation: 'Log the trace, and answer with a short message.',
  },
} satisfies Record<string, SampleFinding>;

export const shopFindings = {
  prices: {
    title: 'The basket takes its prices from the browser',
    target: 'shop.example.com',
    cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:H/A:N',
    description: [
      'The checkout charges the price that the browser sends. We bought a tent for one dollar:',
      fenced('POST /basket/items', '{ "product": "tent-2p", "quantity": 1, "price": 1.00 }'),
    ].join('\n\n'),
    remediation: '1. Look the price up on the server.\n2. Check past orders for prices that differ from the catalogue.',
  },
  search: {
    title: 'The search page runs what is typed into it',
    target: 'shop.example.com/search',
    cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
    description: 'A link to `/search?q=<script>alert(1)</script>` runs the script in the shopper’s session.',
    remediation: 'Escape the search words where the page repeats them, and add a content security policy.',
  },
  headers: {
    title: 'The server names its software',
    target: 'shop.example.com',
    severity: 'low',
    description: 'Each answer has a `Server` header with the exact version, which helps to choose an attack.',
    remediation: 'Have the proxy remove the header.',
  },
} satisfies Record<string, SampleFinding>;

export const summaries = {
  first:
    'We tested the shop as a visitor and as a customer. Logins and payments held up well, but **the basket lets a buyer set their own price**. Fix that first.',
  afterRetest:
    'We have tested the fixes. The basket and the search page are now safe, and no finding of high or medium risk is left.',
};
