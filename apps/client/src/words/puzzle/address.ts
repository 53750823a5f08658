const ESCAPES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

export function puzzlePath(id: string): string {
  return `/puzzles/${encodeURIComponent(id)}`;
}

export function embedPath(id: string): string {
  return `/embed${puzzlePath(id)}`;
}

function attribute(text: string): string {
  return `"${text.replace(/[&<>"']/g, (mark) => ESCAPES[mark] ?? mark)}"`;
}

/** The HTML that puts a puzzle in someone else's page. */
export function snippetOf(link: string, title: string): string {
  return `<iframe src=${attribute(link)} title=${attribute(title)} width="560" height="680" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
