import { Check, Copy } from "lucide-react";
import { type ReactNode, type RefObject, useState } from "react";

interface Props {
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  /** What the field holds. */
  text: string;
  label: string;
}

export function CopyButton({ field, text, label }: Props): ReactNode {
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    field.current?.select();
    // `navigator.clipboard` does not exist over the plain HTTP of a LAN. This works everywhere.
    if (document.execCommand("copy")) setCopied(text);
  }

  return (
    <button onClick={copy}>
      {copied === text ? <Check aria-hidden /> : <Copy aria-hidden />}
      {copied === text ? "Copied" : label}
    </button>
  );
}
