import type { RemoteDeclaration } from '@brace/contract';
import { Settings } from 'lucide';

const login = { en: 'Login', es: 'Iniciar sesión', de: 'Anmelden', bg: 'Вход' };
const register = { en: 'Register', es: 'Registrarse', de: 'Registrieren', bg: 'Регистрация' };
const getStarted = { en: 'Get Started', es: 'Empezar', de: 'Loslegen', bg: 'Започнете' };
const settings = { en: 'Settings', es: 'Ajustes', de: 'Einstellungen', bg: 'Настройки' };

const guestPage = { layout: 'plain', guard: 'guest', prerender: true, indexed: false } as const;

export const remote: RemoteDeclaration = {
  apiLevel: 10,
  routes: [
    { ...guestPage, path: '/login', page: './login/login-page.tsx' },
    { ...guestPage, path: '/register', page: './register/register-page.tsx' },
    { ...guestPage, path: '/forgot-password', page: './reset/forgot-password-page.tsx' },
    // These two are nothing without their query.
    { ...guestPage, path: '/verify-reset-code', page: './reset/verify-code-page.tsx', prerender: false },
    { ...guestPage, path: '/reset-password', page: './reset/reset-password-page.tsx', prerender: false },
    {
      ...guestPage,
      guard: 'public',
      path: '/confirm-email',
      page: './confirm/confirm-email-page.tsx',
      prerender: false,
    },
    { ...guestPage, guard: 'public', path: '/join', page: './join/join-page.tsx', prerender: false },
    {
      path: '/dashboard/settings',
      page: './settings/settings-page.tsx',
      layout: 'portal',
      guard: 'signedIn',
      prerender: false,
      indexed: false,
    },
  ],
  menu: [
    { area: 'sidebar', position: 60, to: '/dashboard/settings', icon: Settings, labels: settings },
    { area: 'account', position: 10, to: '/login', labels: login },
    { area: 'account', position: 20, to: '/register', labels: getStarted, prominent: true },
    { area: 'mobileAccount', position: 10, to: '/login', labels: login },
    { area: 'mobileAccount', position: 20, to: '/register', labels: register },
    { area: 'footerAccount', position: 10, to: '/login', labels: login },
    { area: 'footerAccount', position: 20, to: '/register', labels: register },
  ],
};
