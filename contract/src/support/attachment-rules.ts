import type { Problem } from '../http/problems.ts';

export const maxAttachments = 5;

/** A file must be smaller than this. */
export const attachmentSizeLimit = 10 * 1024 * 1024;

/** The largest file in an order's conversation or in a delivery. These may be of any type. */
export const maxProjectFileSize = 100 * 1024 * 1024;

/** PDF, DOC, DOCX, PNG, JPG, GIF and TXT, each under its usual endings. */
export const attachmentExtensions = [
  'pdf',
  'doc',
  'docx',
  'png',
  'apng',
  'jpg',
  'jpeg',
  'jpe',
  'jfif',
  'jif',
  'pjpeg',
  'pjp',
  'gif',
  'txt',
  'text',
  'log',
] as const;
export type AttachmentExtension = (typeof attachmentExtensions)[number];

export type AttachmentProblem = Problem &
  ('tooManyFiles' | 'fileTooLarge' | 'projectFileTooLarge' | 'fileEmpty' | 'unsupportedFileType');

/** Nothing when the name does not end in an allowed extension, in any case. */
export function attachmentExtension(fileName: string): AttachmentExtension | undefined {
  return attachmentExtensions.find((extension) => fileName.toLowerCase().endsWith(`.${extension}`));
}

/** What a form takes. */
export interface FileRules {
  maxSize: number;
  tooLarge: AttachmentProblem;
  /** Otherwise only `attachmentExtensions`, whose content the server checks. */
  takesAnyType: boolean;
}

/** The specification's, for support and for updates. */
export const attachmentRules: FileRules = {
  maxSize: attachmentSizeLimit - 1,
  tooLarge: 'fileTooLarge',
  takesAnyType: false,
};

export const projectFileRules: FileRules = {
  maxSize: maxProjectFileSize,
  tooLarge: 'projectFileTooLarge',
  takesAnyType: true,
};
