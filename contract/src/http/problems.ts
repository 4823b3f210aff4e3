/** What can be wrong with a field. Schemas report the key; the browser translates it. */
export const problemMessages = {
  required: 'This field is required',
  invalid: 'This value is not valid',
  tooLong: 'This text is too long',
  invalidCharacters: 'This text contains characters that cannot be stored',
  invalidEmail: 'Please enter a valid email address',
  invalidUsername: 'Use 3 to 40 letters, digits, dots, dashes or underscores',
  passwordTooShort: 'Password must be at least 8 characters',
  passwordTooLong: 'Password must be at most 128 characters',
  passwordTooWeak: 'Please ensure your password meets all requirements',
  passwordTooCommon: 'This password is too easy to guess. Try several unrelated words',
  totpRequired: 'Enter the code from your authenticator app, or a recovery code',
  wrongTotp: 'This code is wrong, or has been used already',
  tooManyCodes: 'Too many wrong codes. Wait an hour, or use a recovery code',
  passwordMismatch: 'Passwords do not match',
  wrongPassword: 'This is not your current password',
  invalidCode: 'Enter the 6-digit code',
  notBookable: 'This time cannot be booked',
  slotTaken: 'This time has just been taken',
  messageTooShort: 'Message must be at least 10 characters long',
  tooManyFiles: 'At most 5 files can be attached',
  fileTooLarge: 'Each file must be under 10 MB',
  fileEmpty: 'The file is empty',
  unsupportedFileType: 'Unsupported file type. Allowed are PDF, DOC, DOCX, PNG, JPG, GIF and TXT',
  quotaExceeded: 'These files would take the company over its storage limit',
  invalidToken: 'This link is not valid, or has expired',
  emailTaken: 'An account with this email already exists',
  usernameTaken: 'This username is taken',
  tierNotOrderable: 'For emergency situations, please contact us directly',
  projectNotSupported: 'Support is only available for a website that we built for you',
  priceChanged: 'The price has changed',
  invalidPrice: 'Enter a price from $0.01 to $10,000,000, in whole cents',
  invalidDayRange: 'The last day must be on or after the first, and within a year of it',
  authorityNotConfirmed: 'Please confirm your authority to have these targets tested',
  invalidCountry: 'Enter the two letters of a country, such as DE',
  alreadyMember: 'This person already belongs to the company',
  invalidLink: 'Enter a web address, such as https://example.com',
  projectFileTooLarge: 'Each file can be at most 100 MB',
  retainerHasNoFinal: 'Support by the month has no final delivery',
} as const;

export type Problem = keyof typeof problemMessages;

export function isProblem(value: unknown): value is Problem {
  return typeof value === 'string' && Object.hasOwn(problemMessages, value);
}
