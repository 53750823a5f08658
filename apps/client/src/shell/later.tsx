import { type ComponentType, type FunctionComponent, lazy, type ReactNode, Suspense } from "react";
import { Doorway } from "./doorway.tsx";
import { setStale } from "./staleness.ts";

type Load<Props> = () => Promise<ComponentType<Props>>;

/**
 * A part that the lobby does not load. The nearest `Suspense` shows while it does, and `standIn` if it fails: an
 * upgrade takes the old files away, and browsers do not ask twice for a module, so only a reload helps.
 */
export function fetched<Props extends object>(
  load: Load<Props>,
  standIn: ReactNode = null,
): FunctionComponent<Props> {
  const missing = (error: unknown): ComponentType<Props> => {
    console.error(error);
    setStale("incomplete", true);
    return () => standIn;
  };
  const Part: ComponentType<Props> = lazy(async () => ({ default: await load().catch(missing) }));
  return (props) => <Part {...props} />;
}

export function laterScreen<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  return fetched(load, <Doorway title="This page did not come" text="Reload to fetch it again." />);
}

/** A part that leaves the page around it standing while it loads. */
export function later<Props extends object>(load: Load<Props>): FunctionComponent<Props> {
  const Part = fetched(load);
  return (props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}
