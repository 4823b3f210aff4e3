import type { RootContent } from 'hast';
import { all, createLowlight } from 'lowlight';
import type { BodyNode } from '../src/articles/article-data.ts';

const highlighter = createLowlight(all);

function toNode(node: RootContent): BodyNode {
  if (node.type !== 'element') return 'value' in node ? node.value : '';
  const [token = ''] = [node.properties.className].flat();
  // The content security policy allows no inline styles, so the style sheet colours each kind.
  return {
    tag: 'span',
    props: { 'data-token': String(token).replace('hljs-', '') },
    children: node.children.map(toNode),
  };
}

/** `info` is what follows a fence, such as `ts`. Code in an unknown language stays plain. */
export function highlight(code: string, info: string): BodyNode[] {
  const language = /^[\w+#-]+/.exec(info.trim())?.[0].toLowerCase();
  if (!language || !highlighter.registered(language)) return [code];
  return highlighter.highlight(language, code).children.map(toNode);
}
