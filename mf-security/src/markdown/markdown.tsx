import { type MarkdownNode, parseMarkdown } from '@brace/contract/markdown';
import { createElement, type ReactNode, useMemo } from 'react';
import styles from './markdown.module.css';

const tags = {
  paragraph: 'p',
  quote: 'blockquote',
  bullets: 'ul',
  item: 'li',
  row: 'tr',
  headCell: 'th',
  cell: 'td',
  strong: 'strong',
  emphasis: 'em',
  struck: 's',
} as const;

function draw(node: MarkdownNode, key: number): ReactNode {
  if ('text' in node) {
    if (node.type === 'text') return node.text;
    return node.type === 'code' ? <code key={key}>{node.text}</code> : <pre key={key}>{node.text}</pre>;
  }
  if (!('children' in node)) return node.type === 'rule' ? <hr key={key} /> : <br key={key} />;

  const children = node.children.map(draw);
  switch (node.type) {
    // The page's own headings keep their order, whichever level the writer chose.
    case 'heading':
      return (
        <p key={key}>
          <strong>{children}</strong>
        </p>
      );
    case 'numbers':
      return (
        <ol key={key} start={node.start}>
          {children}
        </ol>
      );
    case 'table':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, also by keyboard
        <div key={key} tabIndex={0} className={styles.table}>
          <table>
            <tbody>{children}</tbody>
          </table>
        </div>
      );
    case 'link':
      return (
        <a key={key} href={node.href} target="_blank" rel="noreferrer">
          {children}
        </a>
      );
    default:
      return createElement(tags[node.type], { key }, children);
  }
}

export function Markdown({ children: text }: { children: string }) {
  const nodes = useMemo(() => parseMarkdown(text), [text]);
  return <div className={styles.markdown}>{nodes.map(draw)}</div>;
}
