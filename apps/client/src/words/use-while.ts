import { useState } from "react";

/** State that is forgotten when `moment` changes, such as a hint at the end of its turn. */
export function useWhile<Value>(moment: string): [Value | undefined, (value: Value | undefined) => void] {
  const [state, setState] = useState<{ moment: string; value: Value | undefined }>();
  return [state?.moment === moment ? state.value : undefined, (value) => setState({ moment, value })];
}
