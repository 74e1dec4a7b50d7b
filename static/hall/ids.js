// Plain HTTP has no `crypto.randomUUID`.

export function newId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
