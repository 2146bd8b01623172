import { mean, sumBy } from 'es-toolkit';

/** The value that this share of all the values does not exceed. */
export function share(values: readonly number[], part: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * part) - 1];
}

export function median(values: readonly number[]) {
  return share(values, 0.5);
}

/** The mean, and the half-width of its 95% interval. */
export function estimate(values: readonly number[]) {
  const centre = mean(values);
  const variance = sumBy(values, (value) => (value - centre) ** 2) / (values.length - 1);
  return { mean: rounded(centre), within: rounded(1.96 * Math.sqrt(variance / values.length)) };
}

export function rounded(value: number) {
  return Math.round(value * 1000) / 1000;
}
