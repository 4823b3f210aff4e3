import type { Severity } from '@brace/contract';
import calculator from 'ae-cvss-calculator';
import { ApiError } from '../../../platform/http/api-error.ts';

const calculators = { '3.1': calculator.Cvss3P1, '4.0': calculator.Cvss4P0 };

/** The lowest score of each, by the CVSS specification. */
const ratings: [Severity, number][] = [
  ['critical', 9],
  ['high', 7],
  ['medium', 4],
  ['low', 0.1],
];

// As it is copied: after its score, in brackets, or at the end of a calculator's address.
const vectorInText = /CVSS:(3\.1|4\.0)((?:\/[A-Z]+:[A-Z]+)+)\/?(?![\w:/])/;

function refusal(cause: string): ApiError {
  return new ApiError(400, 'invalidCvss', `cvss: ${cause}.`, { cvss: 'invalid' });
}

/** The only values that are no capitals. */
function withUrgencyAsSpecified(vector: string): string {
  return vector.replace(/(?<=\/U:[CGAR])[A-Z]+/, (rest) => rest.toLowerCase());
}

function calculate(version: string, vector: string) {
  try {
    return new calculators[version === '3.1' ? version : '4.0'](vector);
  } catch {
    throw refusal('The vector has a metric or a value that its version does not know');
  }
}

/** Threat and environmental metrics count too, where the vector has them. */
export function scoreVector(pasted: string): { cvss: string; score: number; severity: Severity } {
  const text = pasted.replace(/\s*([/:])\s*/g, '$1').toUpperCase();
  const [, version, metrics] = vectorInText.exec(text) ?? [];
  if (!version || !metrics) throw refusal('Paste a whole vector that starts with CVSS:3.1/ or CVSS:4.0/');

  // The library would let the last one win, and score a value that only the modified metrics have.
  const names = metrics.match(/[A-Z]+(?=:)/g) ?? [];
  if (new Set(names).size < names.length) throw refusal('The vector has a metric twice');
  if (/\/S[IA]:S/.test(metrics)) throw refusal('Only MSI and MSA take the value S');

  const cvss = withUrgencyAsSpecified(`CVSS:${version}${metrics}`);
  const vector = calculate(version, cvss);
  if (!vector.isBaseFullyDefined()) throw refusal('The vector lacks some of its base metrics');

  const score = vector.calculateScores().overall;
  return { cvss, score, severity: ratings.find(([, lowest]) => score >= lowest)?.[0] ?? 'info' };
}
