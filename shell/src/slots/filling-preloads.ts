/** The template in which a page's HTML names the files of its fillings. */
export const fillingPreloadsId = 'filling-preloads';

/** They would slow the shell's own download. Started once it has arrived, they load while it is being evaluated. */
export function releaseFillingPreloads(): void {
  const held = document.getElementById(fillingPreloadsId);
  if (held instanceof HTMLTemplateElement) held.replaceWith(held.content);
}
