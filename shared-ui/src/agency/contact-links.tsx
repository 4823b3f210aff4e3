import { getSiteSettings } from '@brace/shared-ui/runtime';

export const phoneAddress = (phone = getSiteSettings().phone) => `tel:${phone.replace(/[^\d+]/g, '')}`;

export function EmailLink({ className }: { className?: string }) {
  return (
    <a href={`mailto:${getSiteSettings().email}`} className={className}>
      {getSiteSettings().email}
    </a>
  );
}

export function PhoneLink({ className }: { className?: string }) {
  return (
    <a href={phoneAddress()} className={className}>
      {getSiteSettings().phone}
    </a>
  );
}
