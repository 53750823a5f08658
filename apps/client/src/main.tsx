import "./shell/no-eval.ts";
import "./shell/tokens.css";
import "./shell/fonts.css";
import "./shell/base.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { moveUnderBase } from "./shell/base-path.ts";

moveUnderBase();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
