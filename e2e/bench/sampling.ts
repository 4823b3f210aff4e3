export const runs = 9;

function summarise(samples) {
  const sorted = samples.toSorted((first, second) => first - second);
  return { median: sorted[Math.floor(sorted.length / 2)], min: sorted[0], max: sorted.at(-1) };
}

/**
 * Measures each contender in turn, `times` times over, so that a slow minute of the machine hits all alike.
 * `measure` gives named figures. The result is each figure's summary, by contender.
 */
export async function alternate(contenders, measure, times = runs) {
  const samples = {};
  for (let run = 0; run < times; run++) {
    const turns = Object.entries(contenders);
    for (const [name, contender] of run % 2 ? turns.reverse() : turns) {
      for (const [figure, value] of Object.entries(await measure(contender, name))) {
        samples[figure] ??= Object.fromEntries(Object.keys(contenders).map((each) => [each, []]));
        samples[figure][name].push(value);
      }
    }
  }

  const summariesOf = (byName) => mapValues(byName, summarise);
  return mapValues(samples, summariesOf);
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
