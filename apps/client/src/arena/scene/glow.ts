import { AdditiveBlending, ShaderMaterial } from "three";

/** Half the canvas's height in device pixels. Every glow shares it, and the stage keeps it current. */
export const halfHeightPx = { value: 360 };

/** Soft round points with a `size` in metres each: stars, sparks and fire. */
export function glowMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { halfHeightPx },
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    vertexShader: `
      uniform float halfHeightPx;
      attribute float size;
      varying vec3 tint;
      void main() {
        vec4 seen = modelViewMatrix * vec4(position, 1.0);
        float pixels = size * halfHeightPx * projectionMatrix[1][1] / length(seen.xyz);
        // A point too small to draw is drawn dimmer instead, or it would flicker.
        tint = color * min(1.0, pixels / 2.5);
        // So is one right before the camera, or a muzzle flash would blind its gunner.
        tint *= smoothstep(0.0, 14.0, length(seen.xyz));
        gl_PointSize = clamp(pixels, 2.5, halfHeightPx);
        gl_Position = projectionMatrix * seen;
      }`,
    fragmentShader: `
      varying vec3 tint;
      void main() {
        float inside = max(0.0, 1.0 - 2.0 * length(gl_PointCoord - 0.5));
        gl_FragColor = vec4(tint * inside * (0.5 + 1.5 * inside * inside), 1.0);
      }`,
  });
}
