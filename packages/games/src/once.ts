/** For what is costly to make, and may never be wanted. */
export function once<Result>(make: () => Result): () => Result {
  let made: Result | undefined;
  return () => (made ??= make());
}
