export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function rounded(value, digits = 0) {
  return Number(value.toFixed(digits));
}
