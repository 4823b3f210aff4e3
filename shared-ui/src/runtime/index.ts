// The one instance that the shell shares with every remote, and so the contract between their releases.
// Only ever add to it: a live remote may use any of these.

export { useTranslation } from 'react-i18next';
/** @public For a route with parameters. */
export { useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
export { useAuth } from './auth/auth-store.ts';
export { draftStorage } from './auth/draft-storage.ts';
export { returnAddress } from './auth/return-address.ts';
export { ApiFailure } from './http/api-failure.ts';
export { request } from './http/request.ts';
export { i18n, useLanguage } from './i18n/i18n.ts';
export { Link, type LinkProps } from './link.tsx';
export { getSiteSettings } from './site-settings.ts';
export { Slot } from './slot.tsx';
