import { type ComponentType, type FunctionComponent, lazy, Suspense } from "react";

/** A part that the lobby does not load, and that leaves the page around it standing while it does. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const Part: ComponentType<Props> = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
