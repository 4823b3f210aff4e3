import type { NodemailerError } from 'nodemailer';

const loginReplyCodes = [530, 534, 535, 538];

const tooLarge = /\b5\.3\.4\b|\bsize\b|too (big|large)/i;

// Servers share no code for "your account may not send", so their words count too. The first that matches decides.
const signs: [RegExp, 'mail' | 'account'][] = [
  // The recipient does not exist, or is malformed.
  [/\b5\.1\.([1-36]|10)\b|user unknown|unknown user|no such user/i, 'mail'],
  // The sender's address, a sending limit, or a login, encryption, SPF, DKIM or DMARC that is missing.
  [/\b5\.1\.[78]\b|\b5\.4\.5\b|\b5\.7\.([89]|1[0-4]|[2-9]\d|[5-7]\d\d)\b|\bsending\b|submission/i, 'account'],
  // It is the recipient's quota.
  [/\b5\.2\.[1-3]\b|(mailbox|inbox|recipient|user).{0,30}(full|quota)|quota.{0,30}(mailbox|recipient)/i, 'mail'],
  [/relay|rcpthosts|\bauth|unauth|log ?in\b|credential|tls\b|encrypt|\b(spf|dkim|dmarc|helo|ehlo)\b/i, 'account'],
  [
    /\bsender|\bfrom.{0,2}(address|header|field)|send ?as|to send|(not |un)verified|client host|access denied/i,
    'account',
  ],
  [/quota|(rate|daily|hourly) limit|too many (e-?mails|messages)|per (hour|day)|credits|suspended/i, 'account'],
];

/** Whether another attempt is pointless. What is wrong with our account or settings passes once that is put right. */
export function refusesTheMail({ code, command, permanent, response, responseCode }: NodemailerError): boolean {
  if ((code !== 'EENVELOPE' && code !== 'EMESSAGE') || permanent === false) return false;
  // Without a reply it is Nodemailer that refuses, for an address or a size that cannot work.
  if (!response || !responseCode) return true;
  if (loginReplyCodes.includes(responseCode)) return false;

  // A quoted address may hold any word.
  const words = response.replace(/\S+@\S+/g, '');
  if (tooLarge.test(words)) return true;
  // So far the server has heard only who we are.
  if (command === 'MAIL FROM') return false;
  return signs.find(([sign]) => sign.test(words))?.[1] !== 'account';
}
