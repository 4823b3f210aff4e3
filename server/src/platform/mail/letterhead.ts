import { brandImages, type Colours, defaultColours, isWordmark } from '@brace/contract';
import { publicSiteSettings, type Settings } from '../settings/settings.ts';

/** What every mail says about the agency. */
export interface Letterhead {
  name: string;
  url: string;
  email: string;
  phone: string;
  addressLines: string[];
  logo?: { url: string; isWordmark: boolean };
  colours: Colours;
}

export function letterheadOf(settings: Settings): Letterhead {
  const { name, url, email, phone, address, logo, colours = defaultColours } = publicSiteSettings(settings);
  return {
    name,
    url,
    email,
    phone,
    addressLines: address?.split(/\s*\n\s*/) ?? [],
    logo: logo && { url: url + brandImages.logo, isWordmark: isWordmark(logo) },
    colours,
  };
}
