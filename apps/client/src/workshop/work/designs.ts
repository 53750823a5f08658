import type { DesignDraft, DesignShelves, SavedDesign } from "@wardroom/rooms/protocol";
import { api, ApiError } from "../../shell/api.ts";

const pathOf = (id: string): string => `/designs/${encodeURIComponent(id)}`;

/** A refusal may end with the faulty line and a caret under it, which the editor shows better. */
function withoutExcerpt(error: unknown): never {
  if (error instanceof ApiError) error.message = error.message.replace(/\n {2}.*/s, "");
  throw error;
}

/** The designs on the server. */
export const designs = {
  shelves: (): Promise<DesignShelves> => api("GET", "/designs"),
  find: (id: string): Promise<SavedDesign | undefined> =>
    api<SavedDesign>("GET", pathOf(id)).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    }),
  create: (draft: DesignDraft): Promise<SavedDesign> => api("POST", "/designs", draft),
  update: (id: string, draft: DesignDraft, revision: number): Promise<SavedDesign> =>
    api<SavedDesign>("PUT", pathOf(id), { ...draft, revision }).catch(withoutExcerpt),
  publish: (id: string, published: boolean): Promise<unknown> =>
    api("PUT", `${pathOf(id)}/published`, { published }).catch(withoutExcerpt),
  remove: (id: string): Promise<unknown> => api("DELETE", pathOf(id)),
};
