import type { Mail } from '../platform/mail/mail.ts';

export const sampleMail: Mail = {
  to: 'ana@example.com',
  subject: 'Your code',
  body: { language: 'en', heading: 'Your code', paragraphs: ['It is 012345.'] },
};
