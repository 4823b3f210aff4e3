/** A server may quote the login that it rejects, which travels as base64. */
export function withoutPassword(text: string, { user, password }: { user: string; password: string }): string {
  if (!password) return text;

  const encoded = [`\0${user}\0${password}`, password].map((login) => Buffer.from(login).toString('base64'));
  return [...encoded, password].reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
