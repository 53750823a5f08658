import "../../shell/no-eval.ts";
import "../../shell/tokens.css";
import "../../shell/base.css";
import "./embed.css";
import { createRoot } from "react-dom/client";
import { CrashGuard } from "../../shell/crash-guard.tsx";
import { Fetched } from "./fetched.tsx";
import { Framed } from "./framed.tsx";

const id = location.pathname.split("/").findLast(Boolean) ?? "";
const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <CrashGuard>
      <Fetched id={id} credentials="omit">
        {(puzzle) => <Framed puzzle={puzzle} />}
      </Fetched>
    </CrashGuard>,
  );
}
