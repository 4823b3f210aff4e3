/** The site's, for what is drawn without its style sheet. */
export const brandColours = { ink: '#0c1a24', brand: '#0b6b5d', accent: '#c8f169' };
