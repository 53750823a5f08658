import "../../shell/no-eval.ts";
import { type Question, verdictOn } from "./verdict.ts";

addEventListener("message", ({ data, ports: [answer] }: MessageEvent<Question>) => {
  try {
    answer?.postMessage(verdictOn(data));
  } catch (error) {
    answer?.postMessage(String(error));
  }
});
