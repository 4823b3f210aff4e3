import { once } from 'node:events';
import { rm, truncate } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { askForSupport, encodeForm, filesOnDisk, pdf } from '../../testing/support-forms.ts';
import { createTestApp } from '../../testing/test-app.ts';
import { outcome } from '../../testing/visitor.ts';
import { uploadTablesOf } from '../feature.ts';
import { describeLostUploads } from './lost-uploads.ts';

const megabyte = 1024 * 1024;
const bytes = (hex) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.alloc(64)]);
const jpeg = bytes('ffd8ffe000104a464946');
const png = bytes('89504e470d0a1a0a0000000d494844520000000100000001080600000000000000000000004944415400000000');
const program = bytes('4d5a9000');
const officeContainer = bytes('d0cf11e0a1b11ae1');

/** The start of a ZIP archive, with one uncompressed entry. */
function zip(name, content) {
  const header = Buffer.alloc(30);
  header.write('PK\x03\x04');
  header.writeUInt32LE(content.length, 18);
  header.writeUInt32LE(content.length, 22);
  header.writeUInt16LE(name.length, 26);
  return Buffer.concat([header, Buffer.from(name + content)]);
}

const wordType = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml';
const docx = zip('[Content_Types].xml', `<Types><Override ContentType="${wordType}"/></Types>`);

async function signedIn() {
  const site = await createTestApp();
  return { site, client: await site.signedInClient() };
}

/** Sends the first two megabytes of the form over a real connection. */
async function startUpload(file, connection = 'keep-alive') {
  const { site, client } = await signedIn();
  const origin = await site.app.listen({ host: '127.0.0.1', port: 0 });
  const cookie = `jwt_token=${client.cookies.jwt_token}`;
  const { payload, headers } = await encodeForm({ files: [pdf(), file], headers: { cookie, connection } });

  const upload = request(`${origin}/api/support-requests`, { method: 'POST', headers, agent: false });
  onTestFinished(() => void upload.destroy());
  upload.write(payload.subarray(0, 2 * megabyte));
  return { site, upload, rest: payload.subarray(2 * megabyte) };
}

describe('an upload', () => {
  it('is judged by its content, whatever its declared type and the case of its name', async () => {
    const { client } = await signedIn();
    const files = [
      pdf('SCAN001.PDF'),
      new File([jpeg], 'photo.JPEG', { type: 'text/html' }),
      new File([png], 'screenshot.jpg'),
      new File(['GIF89a', bytes('01')], 'steps.gif'),
      new File([docx], 'brief.docx', { type: 'application/octet-stream' }),
      new File([officeContainer], 'old.doc'),
      new File(['MZ, BM and Иван\r\n\x1b[31m'], 'utf-8.txt'),
      new File([Buffer.from('\ufeffИван', 'utf16le')], 'utf-16le.txt'),
      new File([Buffer.from('\ufeffИван', 'utf16le').swap16()], 'utf-16be.txt'),
      new File([Buffer.from('c8e2e0ed20c285', 'hex')], 'windows-1251.txt'),
    ];

    for (const file of files) {
      expect((await askForSupport(client, { files: [file] })).json()).toMatchObject({
        attachments: [{ name: file.name }],
      });
    }
  });

  it.each([
    ['a password-protected DOCX', 'secret.docx', [officeContainer, Buffer.from('EncryptedPackage', 'utf16le')]],
    ['a DOCX named as a DOC', 'brief.doc', [docx]],
    ['a JPEG as Windows saves it', 'photo.jfif', [jpeg]],
    ['a JPEG with a short ending', 'photo.JPE', [jpeg]],
    ['an image after blank lines', 'chart.png', ['\ufeff\r\n\n', png]],
    ['a DOCX after a blank line', 'export.docx', ['\n', docx]],
    ['a PDF after padding', 'scan.pdf', [Buffer.alloc(128), pdf()]],
    ["a PDF after its generator's warning", 'invoice.pdf', ['<b>Notice</b>: Undefined index\n', pdf()]],
    ['text under its long ending', 'notes.text', ['Hello']],
    ["a terminal's log", 'build.log', ['\x1b]0;~\x07\x01\x1b[32m\x02$\x1b[m\x0f make\r\n\x0eqq\x0f\b\x03\x04']],
  ])('may be %s, which is kept byte for byte', async (_kind, name, parts) => {
    const { client } = await signedIn();
    const file = new File(parts, name);

    const answer = (await askForSupport(client, { files: [file] })).json();

    expect(answer).toMatchObject({ attachments: [{ name }] });
    expect((await client.get(answer.attachments[0].url)).rawPayload).toEqual(Buffer.from(await file.arrayBuffer()));
  });

  it('is refused with what it really is, where that is known', async () => {
    const { client } = await signedIn();
    const heic = bytes('000000186674797068656963');
    const refusals = [
      ['HEIC', new File([heic], 'IMG_4124.jpg')],
      ['HEIC', new File([heic], 'IMG_4124.HEIC')],
      ['ZIP', new File([zip('offer.pdf', '%PDF-1.7')], 'offer.pdf')],
      ['EXE', new File([program, '%PDF-1.7'], 'program.pdf')],
      ['EXE', new File([program], 'program.log')],
      ['PDF', pdf('scan.png')],
      ['PDF', pdf('scan')],
      ['HTML', new File(['\n<!DOCTYPE html><title>Log in</title>'], 'invoice.pdf')],
      ['TXT', new File(['Hello'], 'letter.docx')],
      [undefined, new File([Buffer.from('010203040506', 'hex')], 'noise.txt')],
      [undefined, new File(['echo'], 'run.sh')],
    ];

    for (const [actualType, file] of refusals) {
      const answer = (await askForSupport(client, { files: [file] })).json();

      expect(answer).toMatchObject({ file: file.name, fields: { attachments: 'unsupportedFileType' } });
      expect([answer.actualType, answer.message.match(/content is (\w+)/)?.[1]]).toEqual([actualType, actualType]);
    }
  });

  it('is refused with its name and the rule, and leaves nothing behind', async () => {
    const { site, client } = await signedIn();
    const refusals = [
      ['unsupportedFileType', new File([jpeg], 'IMG_4124.HEIC')],
      ['unsupportedFileType', new File([program], 'program.pdf')],
      ['unsupportedFileType', new File([program], 'program.txt')],
      ['unsupportedFileType', new File(['x'.repeat(megabyte), program], 'late.txt')],
      ['unsupportedFileType', new File([zip('run.sh', 'echo')], 'archive.docx')],
      ['unsupportedFileType', new File(['<svg/>'], 'drawing.png')],
      ['fileEmpty', new File([], 'empty.txt')],
      ['fileTooLarge', pdf('ten.pdf', 10 * megabyte)],
      ['fileTooLarge', pdf('eleven.pdf', 11 * megabyte)],
      ['tooManyFiles', pdf(), pdf(), pdf(), pdf(), pdf('sixth.pdf')],
    ];

    for (const [problem, ...files] of refusals) {
      const { name } = files.at(-1);
      const response = await askForSupport(client, { files: [pdf(), ...files] });

      expect(response.statusCode).toBe(400);
      expect(response.json()).toMatchObject({
        file: name,
        fields: { attachments: problem },
        message: expect.stringContaining(name),
      });
    }
    expect([await filesOnDisk(site), await site.rows('supportRequests')]).toEqual([[], []]);
  });

  it('may be five files just under the limit', async () => {
    const { client } = await signedIn();
    const files = [9 * megabyte, 9 * megabyte, 9 * megabyte, 9 * megabyte, 10 * megabyte - 1].map((size) =>
      pdf('scan.pdf', size),
    );

    const { attachments } = (await askForSupport(client, { files })).json();

    expect(attachments.map(({ size }) => size)).toEqual(files.map(({ size }) => size));
  });

  it('is stored under a generated name, and downloads as an attachment with the same name and bytes', async () => {
    const { site, client } = await signedIn();
    const file = pdf('Оферта_март.pdf');
    const { attachments } = (await askForSupport(client, { files: [file] })).json();

    const { headers, rawPayload } = await client.get(attachments[0].url);

    expect(rawPayload).toEqual(Buffer.from(await file.arrayBuffer()));
    expect(decodeURIComponent(headers['content-disposition'])).toMatch(/^attachment;.*UTF-8''Оферта_март\.pdf$/);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'content-type': 'application/octet-stream' });
    expect(await filesOnDisk(site)).toEqual([expect.stringMatching(/^[0-9a-f-]{36}$/)]);
  });

  it.each([
    ['cut short', (path) => truncate(path, 10), '500 fileDamaged'],
    ['missing', (path) => rm(path), '404 notFound'],
  ])('fails at once, and is reported, when its stored file is %s', async (_state, damage, failure) => {
    const { site, client } = await signedIn();
    const { attachments } = (await askForSupport(client, { files: [pdf()] })).json();
    const [name] = await filesOnDisk(site);
    expect(await describeLostUploads(site, uploadTablesOf(site.features))).toBeUndefined();
    await damage(join(site.settings.dataDir, 'files/uploads', name));

    expect(outcome(await client.get(attachments[0].url))).toBe(failure);
    expect(site.logs).toEqual([expect.stringContaining(`uploads/${name}`)]);
    expect(await describeLostUploads(site, uploadTablesOf(site.features))).toContain(`1 of 1, such as uploads/${name}`);
  });

  it('loses the folders and the direction marks of its name', async () => {
    const { client } = await signedIn();

    const response = await askForSupport(client, { files: [pdf('../scans/"May" \u202ecod.pdf')] });

    expect(response.json().attachments[0].name).toBe('"May" cod.pdf');
  });

  it('is refused when its body is cut short or has no boundary', async () => {
    const { site, client } = await signedIn();
    const { payload, headers } = await encodeForm({ files: [pdf('scan.pdf', 10_000)] });
    const send = async (body, type) => outcome(await client.post('/api/support-requests', body, type));

    expect(await send(payload.subarray(0, 5000), headers)).toBe('400 badRequest');
    expect(await send(payload, { 'content-type': 'multipart/form-data' })).toBe('400 badRequest');
    expect(await filesOnDisk(site)).toEqual([]);
  });

  it.each(['keep-alive', 'close'])(
    'can be sent to its end after a refusal, with Connection: %s',
    async (connection) => {
      const { upload, rest } = await startUpload(pdf('large.pdf', 30 * megabyte), connection);
      const answered = once(upload, 'response');

      await once(upload.end(rest), 'finish');

      const [response] = await answered;
      expect(await json(response)).toMatchObject({ file: 'large.pdf', fields: { attachments: 'fileTooLarge' } });
    },
  );

  it('is refused before the rest has arrived', async () => {
    const { upload } = await startUpload(pdf('IMG_4124.HEIC', 3 * megabyte));

    const [response] = await once(upload, 'response');

    expect(await json(response)).toMatchObject({ file: 'IMG_4124.HEIC' });
  });

  it('leaves nothing behind when it is aborted', async () => {
    const { site, upload } = await startUpload(pdf('scan.pdf', 3 * megabyte));
    const patience = { timeout: 10_000 };
    await expect.poll(() => filesOnDisk(site), patience).toHaveLength(2);

    upload.on('error', () => {}).destroy();

    await expect.poll(() => filesOnDisk(site), patience).toEqual([]);
    expect([await site.rows('supportRequests'), site.logs]).toEqual([[], []]);
  });
});
