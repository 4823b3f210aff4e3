import type words from './locales/en.json';

export { viewerZone } from './local-days.ts';
export { SlotPicker } from './slot-picker.tsx';
export { useSlotBooking } from './use-slot-booking.ts';

declare module '../package-words.ts' {
  interface SubpathWords extends Readonly<typeof words> {}
}
