import { useSearchParams } from "wouter";

export interface Query {
  /** For the API, which takes the same names. */
  text: string;
  page: number;
  get: (name: string) => string;
  /** An empty value takes the name out. Any other change goes back to the first page. */
  set: (name: string, value: string) => void;
}

/** A list's page and filters live in the address, so that a link or the Back button finds them again. */
export function useQuery(): Query {
  const [params, setParams] = useSearchParams();
  return {
    text: params.toString(),
    page: Number(params.get("page")) || 1,
    get: (name) => params.get(name) ?? "",
    set(name, value) {
      const next = new URLSearchParams(location.search);
      next.delete("page");
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: name !== "page" });
    },
  };
}
