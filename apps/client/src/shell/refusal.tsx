import type { ReactNode } from "react";

export function Refusal({ text }: { text: string | undefined }): ReactNode {
  return (
    text && (
      <p className="refusal" role="alert">
        {text}
      </p>
    )
  );
}
