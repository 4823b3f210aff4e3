import { describe, expect, it } from 'vitest';
import { isTarget, splitTargets } from './targets.ts';

describe('a target', () => {
  it.each([
    'example.com',
    'Shop.Example.COM.',
    '*.example.com',
    'example.com:8443/admin',
    'пример.бг',
    'https://example.com/a?b=1',
    'wss://[2001:db8::1]:8443/feed',
    'http://10.0.0.1/24',
    '10.0.0.1',
    '10.0.0.1:22',
    '10.0.0.0/24',
    '10.0.0.1 - 10.0.1.50',
    '10.0.0.1-50',
    '2001:db8::1',
    '2001:db8::/48',
  ])('may be %s', (text) => expect(isTarget(text)).toBe(true));

  it.each([
    'all of our stuff',
    'intranet',
    'https://',
    'https://intranet',
    '10.0.0.0/33',
    '10.0.0.0/',
    '10.0.0.0/x',
    '10.0.0.0/255.255.255.0',
    '0.0.0.0/0',
    '0.0.0.0-255.255.255.255',
    '2001:db8::/129',
    '10.0.0',
    '10.0.0.256',
    '010.0.0.1',
    '10.0.0.50-1',
    '10.0.0.x',
    'ana@example.com',
    'https://ana:secret@example.com',
    'example..com',
    '-a.example.com',
    '*.com',
    'example.com:99999',
    'javascript:alert(1)',
  ])('may not be %s', (text) => expect(isTarget(text)).toBe(false));
});

describe('a pasted list of targets', () => {
  it.each([
    ['a.com,b.com', ['a.com', 'b.com']],
    ['\ufeffa.com;\r\n\r\n\tb.com\u200b ,a.com', ['a.com', 'b.com']],
    ['- a.com\n2. “b.com”', ['a.com', 'b.com']],
    ['a.com\u00a0https://b.com', ['a.com', 'https://b.com']],
    ['https://a.com/?fields=id,user.name,b.com', ['https://a.com/?fields=id,user.name,b.com']],
    ['a.com/login;jsessionid=1, b.com', ['a.com/login;jsessionid=1', 'b.com']],
    ['https://a.com/,https://b.com,c.com/x,', ['https://a.com/', 'https://b.com', 'c.com/x']],
    ['10.0.0.0/24,2001:db8::/48,a.com', ['10.0.0.0/24', '2001:db8::/48', 'a.com']],
    ['10.0.0.1 - 10.0.0.9', ['10.0.0.1 - 10.0.0.9']],
    ['a.com, all of our stuff', ['a.com', 'all of our stuff']],
  ])('%j has its entries', (text, entries) => expect(splitTargets([text])).toEqual(entries));
});
