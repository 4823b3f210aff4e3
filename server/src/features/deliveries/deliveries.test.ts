import { describe, expect, it } from 'vitest';
import { dayMs } from '../../platform/time/clock.ts';
import { priced } from '../../testing/sample-requests.ts';
import { filesOnDisk, pdf, postForm } from '../../testing/support-forms.ts';
import { readAs, runJobs } from '../../testing/test-company.ts';
import { ana } from '../../testing/visitor.ts';
import { deliveringAgency } from './testing/delivering.ts';

const path = '/api/staff/orders/ORD-1001/deliveries';

describe('a delivery', () => {
  it('has a text, a link and files, which stay out of its mail, and waits on the dashboard', async () => {
    const { founder, technical, deliveries, takeMail } = await deliveringAgency();
    const fields = {
      title: 'The finished site',
      text: 'marker',
      link: 'marker.example.com:8443/a?b=c',
      isFinal: 'true',
    };

    const { acceptBy, attachments } = (
      await postForm(founder, path, { fields, files: [new File(['PK'], 'marker.zip')] })
    ).json();

    expect(await deliveries()).toMatchObject([
      {
        text: 'marker',
        link: 'https://marker.example.com:8443/a?b=c',
        isFinal: true,
        status: 'open',
        deliveredBy: 'Max Example',
        attachments,
      },
    ]);
    expect((await technical.get(attachments[0].url)).body).toBe('PK');
    expect(await readAs(technical, '/api/waiting')).toMatchObject([
      { kind: 'delivery', title: fields.title, acceptBy },
    ]);
    const mails = await takeMail();
    expect(mails.map(({ to }) => to).sort()).toEqual([ana.email, 'tom@example.com']);
    expect(mails[0].body.paragraphs.join(' ')).toMatch(/after Wednesday, March 10, 2027.*30-day warranty/);
    expect(JSON.stringify(mails)).not.toContain('marker');
  });

  it.each([
    [{ title: ' ' }, { title: 'required' }],
    [{ link: 'javascript:alert(1)' }, { link: 'invalidLink' }],
    [{ link: 'see the staging site' }, { link: 'invalidLink' }],
    [{ isFinal: 'yes' }, { isFinal: 'invalid' }],
  ])('with %o is refused by the name of the field', async (changes, fields) => {
    const { founder } = await deliveringAgency();

    expect((await founder.post(path, { title: 'The site', ...changes })).json().fields).toEqual(fields);
  });

  it('needs work in progress, and is never final on support by the month', async () => {
    const { owner, office } = await deliveringAgency();
    await owner.post('/orders', { category: 'support', title: 'Online shop (ORD-1001)', ...priced('hours5') });
    const deliver = (isFinal) => office.post('orders/ORD-1002/deliveries', { title: 'A new page', isFinal });

    expect(await deliver(false)).toBe('409 orderNotInProgress');
    await office.patch('orders/ORD-1002', { status: 'inProgress' });
    expect([await deliver(true), await deliver(false)]).toEqual(['400 retainerHasNoFinal', '200']);
  });
});

describe('a delivery that was made by mistake', () => {
  it('is removed with its files, its clock and its waiting mail, and the client is told', async () => {
    const { site, founder, office, order, deliveries, takeMail } = await deliveringAgency();
    const form = { fields: { title: 'marker', isFinal: 'true' }, files: [pdf()] };
    const { id } = (await postForm(founder, path, form)).json();

    expect(await office.remove(`deliveries/${id}`)).toBe('200');
    site.passTime(20 * dayMs);
    await runJobs(site);

    expect([await deliveries(), await filesOnDisk(site), (await order()).status]).toEqual([[], [], 'inProgress']);
    const mails = await takeMail();
    expect(mails.map(({ body }) => body.heading)).toEqual(
      Array(2).fill('We have taken back a delivery on order ORD-1001'),
    );
    expect(JSON.stringify(mails)).not.toContain('marker');
  });

  it('stays once it is accepted', async () => {
    const { office, deliver, accept } = await deliveringAgency();
    const delivery = await deliver();
    await accept(delivery);

    expect(await office.remove(`deliveries/${delivery.id}`)).toBe('409 deliveryAccepted');
  });
});

describe('accepting the final delivery', () => {
  it('completes the order that day, once, and tells both sides of the warranty', async () => {
    const { site, technical, setLocalTime, deliver, accept, object, order, deliveries, takeMail } =
      await deliveringAgency();
    const delivery = await deliver();
    await takeMail();
    setLocalTime('2027-03-03', '21:00');

    const answers = await Promise.all([accept(delivery, technical), accept(delivery, technical)]);

    expect([...answers.sort(), await object(delivery)]).toEqual([
      '200',
      '409 deliveryAccepted',
      '409 deliveryAccepted',
    ]);
    const { progress, ...detail } = await order();
    expect(detail).toMatchObject({ status: 'completed', warrantyUntil: '2027-04-02', supportUntil: '2027-06-01' });
    expect(progress.every(({ completed }) => completed)).toBe(true);
    expect(await deliveries()).toMatchObject([
      { canBeAccepted: false, acceptance: { way: 'client', name: 'Tom Example', on: '2027-03-03' } },
    ]);
    const mails = await takeMail();
    expect(mails.map(({ to }) => to).sort()).toEqual([ana.email, site.settings.site.email, 'tom@example.com']);
    expect(mails.find(({ to }) => to === ana.email).body.facts).toContainEqual({
      label: 'Warranty until',
      value: 'Friday, April 2, 2027',
    });
  });
});

describe('an objection', () => {
  it('needs a reason, which goes to the inbox and into no mail, until the next delivery', async () => {
    const { owner, deliver, object, inbox, takeMail } = await deliveringAgency();
    const delivery = await deliver();
    expect((await owner.post(`/api/deliveries/${delivery.id}/object`, { message: ' ' })).json().fields).toEqual({
      message: 'required',
    });

    expect([await object(delivery), await object(delivery)]).toEqual(['200', '409 deliveryObjected']);

    expect(await inbox()).toMatchObject([{ kind: 'conversation', reason: 'objection', subject: 'The logo is wrong.' }]);
    expect(JSON.stringify(await takeMail())).not.toContain('logo is wrong');
    expect(await readAs(owner, '/api/waiting')).toEqual([]);

    await owner.post('/api/orders/ORD-1001/messages', { message: 'Something else' });
    await deliver();
    expect(await inbox()).toMatchObject([{ reason: 'message', subject: 'Something else' }]);
  });

  it('can be taken back by accepting', async () => {
    const { deliver, object, accept, order, deliveries, inbox } = await deliveringAgency();
    const delivery = await deliver();
    await object(delivery);

    expect(await accept(delivery)).toBe('200');

    expect(await deliveries()).toMatchObject([{ status: 'accepted', objection: { message: 'The logo is wrong.' } }]);
    expect([(await order()).status, await inbox()]).toEqual(['completed', []]);
  });
});

describe('a founder who ends the order by hand', () => {
  it.each([
    ['completed', { status: 'accepted', acceptance: { way: 'completion', name: 'Max Example' } }, '2027-03-31'],
    ['cancelled', { status: 'withdrawn', acceptance: null }, null],
  ])('as %s stops the clock of its open delivery', async (status, closed, warrantyUntil) => {
    const { site, office, deliver, order, deliveries, takeMail } = await deliveringAgency();
    await deliver();

    await office.patch('orders/ORD-1001', { status });
    await takeMail();
    site.passTime(20 * dayMs);
    await runJobs(site);

    expect(await deliveries()).toMatchObject([closed]);
    expect(await order()).toMatchObject({ status, warrantyUntil });
    expect(await takeMail()).toEqual([]);
  });
});
