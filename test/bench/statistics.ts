/** The value that this share of all the values does not exceed. */
export function share(values: readonly number[], part: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(values.length * part) - 1];
}

export function median(values: readonly number[]) {
  return share(values, 0.5);
}

export function rounded(value: number) {
  return Math.round(value * 1000) / 1000;
}
