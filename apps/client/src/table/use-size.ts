import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import type { Size } from "./screen-space.ts";

/** The same object, until the element's size changes. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = (): void => setSize({ width: measured.clientWidth, height: measured.clientHeight });
    measure();
    const sizes = new ResizeObserver(measure);
    sizes.observe(measured);
    return () => sizes.disconnect();
  }, [element]);
  return useMemo(() => ({ width, height }), [width, height]);
}
