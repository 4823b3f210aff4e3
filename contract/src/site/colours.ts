/** The agency's three colours, and the shades that follow from them. Each is written as `#0b6b5d`. */
export interface Colours {
  brand: string;
  brandDark: string;
  brandTint: string;
  accent: string;
  ink: string;
  mutedOnInk: string;
}

/** The shell's tokens of the same names start from these. */
export const defaultColours: Colours = {
  brand: '#0b6b5d',
  brandDark: '#085246',
  brandTint: '#e4f3ef',
  accent: '#c8f169',
  ink: '#0c1a24',
  mutedOnInk: '#aebcc6',
};

/** The element that lays the agency's own colours over the shell's tokens, if it has any. */
export function colourStyle(colours: Colours | undefined): string {
  if (!colours) return '';
  const tokenOf = (name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  const declarations = Object.entries(colours).map(([name, colour]) => `${tokenOf(name)}:${colour}`);
  return `<style>:root{${declarations.join(';')}}</style>`;
}
