import {
  AdditiveBlending,
  Color,
  IcosahedronGeometry,
  LineSegments,
  ShaderMaterial,
  WireframeGeometry,
} from "three";

const CALM = new Color(0.3, 0.62, 0.9);
const CLOSING = new Color(1, 0.3, 0.2);

/** The bound, as a net that is faint from afar and bright where a ship is about to meet it. */
export class BoundNet extends LineSegments {
  private readonly tint: Color;

  constructor() {
    const tint = CALM.clone();
    super(
      new WireframeGeometry(new IcosahedronGeometry(1, 12)),
      new ShaderMaterial({
        uniforms: { tint: { value: tint } },
        transparent: true,
        depthWrite: false,
        blending: AdditiveBlending,
        vertexShader: `
          varying vec3 seen;
          void main() {
            seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
            gl_Position = projectionMatrix * vec4(seen, 1.0);
          }`,
        fragmentShader: `
          uniform vec3 tint;
          varying vec3 seen;
          void main() {
            float near = 1.0 - smoothstep(30.0, 260.0, length(seen));
            gl_FragColor = vec4(tint * (0.14 * tint.r * tint.r + 0.015 + 0.8 * near), 1.0);
          }`,
      }),
    );
    this.tint = tint;
  }

  show(radiusM: number, closing: boolean): void {
    this.visible = radiusM > 0;
    this.scale.setScalar(Math.max(radiusM, 1));
    this.tint.copy(closing ? CLOSING : CALM);
  }
}
