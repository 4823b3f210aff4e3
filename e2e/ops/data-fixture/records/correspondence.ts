import { sortMail } from '../../../../server/src/overviews/replies/sort-mail.ts';
import { replyTo, reportOn } from '../../../../server/src/testing/mail-programs.ts';
import { anasRequest } from '../../../../server/src/testing/support-forms.ts';
import { refusedAddress, textFile } from './agency.ts';

/** As if the mailbox had it. */
async function receive(agency, mail) {
  const source = await mail;
  const headers = source.subarray(0, source.indexOf('\r\n\r\n') + 4);
  const mailbox = { download: async () => source };
  await sortMail({ dependencies: agency, mailbox, log: agency.app.log }, { uid: 1, size: source.length, headers });
  agency.passTime(1000);
}

async function addEnquiries(agency) {
  const { office } = agency;

  async function enquire(email, message) {
    const guest = agency.person();
    await guest.succeed(
      guest.visitor.enquire({ email, message, phone: '+359 2 555 0101', company: 'Пример', budget: '5k-15k' }),
    );
    return `enquiries/${(await office.get(`enquiries?search=${email}`))[0].id}`;
  }
  const answer = (path) => office.post(`${path}/replies`, { message: 'С удоволствие.' });

  await enquire('petya@example.com', 'Трябва ни магазин до пролетта.');
  await office.patch(await enquire('spam@example.com', 'Евтини връзки за вашия сайт.'), { status: 'closed' });
  await answer(await enquire(refusedAddress, 'Адресът ми е сгрешен.'));
  await answer(await enquire('answered@example.com', 'Колко струва един тест?'));

  await answer(await enquire('gone@example.com', 'Пощата ми вече я няма.'));
  await receive(agency, reportOn(agency.lastMailTo('gone@example.com')));

  await answer(await enquire('writer@example.com', 'Може ли да ви пратя задание?'));
  const attachments = [{ filename: 'задание.txt', content: 'Осем страници.' }];
  await receive(agency, replyTo(agency.lastMailTo('writer@example.com'), 'Ето заданието.', { attachments }));
}

async function addRequests(agency, { owner }, orderNumber) {
  const { office } = agency;
  const ask = (subject, more, files) =>
    owner.form('/api/support-requests', { ...anasRequest, subject, ...more }, files);
  const answer = ({ id }) =>
    office.form(`support-requests/${id}/messages`, { message: 'Поправено.' }, [textFile('промени.txt')]);

  await answer(await ask('Празна кошница', { orderNumber }, [textFile('бележка.txt')]));
  const byMail = await ask('Бавна страница', { category: 'urgent' });
  await office.post(`support-requests/${byMail.id}/notes`, { message: 'Снимките са твърде големи.' });
  await answer(byMail);

  const mail = agency.lastMailTo(owner.login.email);
  const program = [{ filename: 'setup.exe', content: 'MZ' }];
  await receive(agency, replyTo(mail, 'Още е бавна.', { attachments: program }));
  await receive(agency, replyTo(mail, 'Пиша от личната си поща.', { from: 'private@example.com' }));
  await receive(agency, replyTo(mail, ''));

  owner.keep('/api/support-requests', `/api/support-requests/${byMail.id}`);
}

/** Enquiries and requests in each state, with replies by mail that have joined them or are held. */
export async function addCorrespondence(agency, company, orderNumber) {
  const { office, database, clock } = agency;
  await addEnquiries(agency);
  await addRequests(agency, company, orderNumber);

  const failure = { failingSince: clock().toISOString(), lastError: 'The login was refused' };
  await database
    .insertInto('mailboxes')
    .values({ key: 'inbox', uidValidity: '1', lastUid: 5, ...failure })
    .execute();

  office.keep('exports/enquiries.csv');
  for (const list of ['enquiries', 'support-requests', 'held-mail']) {
    office.keep(list, ...(await office.get(list)).map(({ id }) => `${list}/${id}`));
  }
  const [{ id }] = (await office.get('held-mail')).filter(({ reason }) => reason === 'otherSender');
  office.keep(`held-mail/${id}/original.eml`);
}
