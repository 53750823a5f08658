import { WebGLRenderer } from "three";

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|software|basic render/i;

let inSoftware: boolean | undefined;

/** Whether the browser has no graphics card to draw with. It asks a spare context, because antialiasing is fixed at the start. */
export function drawsInSoftware(): boolean {
  if (inSoftware !== undefined) return inSoftware;
  const spare = document.createElement("canvas").getContext("webgl2", { antialias: false });
  const names = spare?.getExtension("WEBGL_debug_renderer_info");
  inSoftware = SOFTWARE_RENDERERS.test(String(names && spare?.getParameter(names.UNMASKED_RENDERER_WEBGL)));
  spare?.getExtension("WEBGL_lose_context")?.loseContext();
  return inSoftware;
}

export function openRenderer(): WebGLRenderer {
  try {
    return new WebGLRenderer({ antialias: !drawsInSoftware() });
  } catch (cause) {
    throw new Error("The arena needs WebGL 2. Turn on hardware acceleration, or try another browser.", {
      cause,
    });
  }
}
