import type { RenderedPage } from '@brace/contract';
import { wordsIn } from '../../platform/words/words.ts';
import { previewPrefix } from '../releases/previews.ts';

const css = `#preview-badge{position:fixed;inset:auto 12px 12px auto;z-index:30;padding:10px 16px;border-radius:999px;
background:#fdf1c9;color:#725100;font-size:.875rem;font-weight:700;box-shadow:0 4px 16px #0c1a2440}
#preview-badge a{margin-left:12px;color:inherit}`;

/** Added by the server and outside React's root, so that no package under preview can break or forget it. */
export function withPreviewBadge({ html, language }: RenderedPage): string {
  const t = wordsIn(language);
  const badge = `<aside id="preview-badge">${t('preview.badge')}<a href="${previewPrefix}/leave">${t('preview.leave')}</a></aside>`;
  return html
    .replace('</head>', `<meta name="robots" content="noindex"><style>${css}</style></head>`)
    .replace('</body>', `${badge}</body>`);
}
