import { Link } from '@brace/shared-ui/runtime';
import styles from './search.module.css';
import { type Result, splitAtTerms } from './search.ts';

function Highlighted({ text, terms }: { text: string; terms: string[] }) {
  return splitAtTerms(text, terms).map((part) =>
    part.isTerm ? (
      <mark key={part.start} className={styles.mark}>
        {part.text}
      </mark>
    ) : (
      part.text
    ),
  );
}

export function Results({ results, terms }: { results: Result[]; terms: string[] }) {
  return (
    <ul className={styles.results}>
      {results.map(({ to, page, language, title, excerpt }) => (
        <li key={to} className={styles.result}>
          {page && <p className={styles.place}>{page}</p>}
          <Link to={to} className={styles.link} lang={language}>
            <Highlighted text={title} terms={terms} />
          </Link>
          <p className={styles.excerpt} lang={language}>
            <Highlighted text={excerpt} terms={terms} />
          </p>
        </li>
      ))}
    </ul>
  );
}
