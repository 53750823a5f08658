const UNSAVED = "new-";

/** `crypto.randomUUID` needs a secure context, and these names need only differ within one browser. */
export function randomName(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** An id for a design that the server does not have yet. It may name the template that it starts from. */
export function newId(template?: string): string {
  return UNSAVED + (template ? `${template}-` : "") + randomName();
}

export function templateOfNew(id: string): string | undefined {
  return isNew(id) ? id.split("-").at(-2) : undefined;
}

export function isNew(id: string): boolean {
  return id.startsWith(UNSAVED);
}

export function designPath(id: string): string {
  return `/workshop/${encodeURIComponent(id)}`;
}
