import { factorPath, linkApp } from '../../../../server/src/testing/authenticator.ts';
import { ana } from '../../../../server/src/testing/visitor.ts';

const password = 'Парола-за-проба-1!';

async function register(agency, firstName, username, changes = {}) {
  const login = { email: `${username}@example.com`, password, ...changes };
  const client = agency.person(login);
  await client.succeed(
    client.visitor.register({ firstName, lastName: 'Примерова', username, language: 'bg', ...login }),
  );
  await client.logIn();
  return client;
}

/** The company that most other records belong to, with a member of each role. */
export async function addCompany(agency) {
  const owner = await register(agency, 'Мария', 'maria');
  await owner.post('/api/account/confirm-email', { token: agency.tokenSentTo(owner.login.email) });
  const details = { name: 'Пример ООД', address: 'ул. Примерна 1\nСофия', country: 'BG', taxId: 'BG000000000' };
  await owner.patch('/api/company', { ...details, phone: '+359 2 555 0100' });

  async function addMember(firstName, email, role) {
    await owner.post('/api/company/invitations', { email, role });
    const member = agency.person({ email, password });
    await member.post('/api/company/join', {
      token: agency.tokenSentTo(email),
      firstName,
      lastName: 'Колев',
      password,
    });
    await member.logIn();
    return member;
  }

  const technical = await addMember('Тодор', 'todor@example.com', 'technical');
  const billing = await addMember('Борис', 'boris@example.com', 'billing');
  for (const member of [owner, technical, billing]) member.keep('/auth/me', '/api/company', '/api/waiting');

  const { id: clientId, company } = await owner.get('/auth/me');
  agency.office.keep(`clients/${clientId}`, `companies/${company.id}`);
  return { owner, technical, billing, clientId, companyId: company.id };
}

/** An account in each state, and what is under way for one. */
export async function addAccounts(agency, { owner, billing }) {
  const { office } = agency;
  await owner.post('/api/company/invitations', { email: 'invited@example.com', role: 'owner' });
  await billing.post('/api/account/email', { currentPassword: password, email: 'boris.kolev@example.com' });
  await billing.post(`${factorPath}/setup`, { currentPassword: password });

  const guest = { lastName: 'Muster', language: 'de' };
  await office.post('clients', { ...guest, firstName: 'Eingeladen', email: 'eingeladen@example.com' });
  const disabled = await office.post('clients', { ...guest, firstName: 'Gesperrt', email: 'gesperrt@example.com' });
  await office.patch(`clients/${disabled.id}`, { isDisabled: true });

  const leaver = await register(agency, 'Елена', 'elena');
  const orderNumber = await agency.order(leaver, 'web-dev', 'basic', 'Бивш клиент');
  await agency.start(orderNumber);
  await office.patch(`orders/${orderNumber}`, { status: 'completed' });
  await leaver.post('/api/account/close', { currentPassword: password });

  const twoStep = await register(agency, 'Ана', ana.username, { password: ana.password });
  twoStep.login.totpSecret = (await linkApp(agency, twoStep.visitor)).secret;
  await twoStep.post('/auth/forgot-password', {
    ...ana,
    recaptchaToken: await twoStep.visitor.botToken('forgot_password'),
  });
  twoStep.keep(factorPath, '/auth/me');

  office.keep('clients', `clients?search=${encodeURIComponent('мария')}`, 'exports/clients.csv');
}
