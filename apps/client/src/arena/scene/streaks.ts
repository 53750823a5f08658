import {
  AdditiveBlending,
  Color,
  CylinderGeometry,
  DynamicDrawUsage,
  InstancedMesh,
  Object3D,
  ShaderMaterial,
  type Vector3,
} from "three";

const CAPACITY = 256;

/** A beam may pass close to the camera, so its thickness is worked out at many points along it. */
const SEGMENTS = 16;

const placed = new Object3D();

/** A streak thickens with distance, to stay about two pixels wide, and fades where it would fill the view. */
function streakMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
    vertexShader: `
      varying vec3 seen;
      varying vec3 tint;
      void main() {
        mat4 toView = modelViewMatrix * instanceMatrix;
        vec3 axis = (toView * vec4(0.0, 0.0, position.z, 1.0)).xyz;
        vec3 outwards = (toView * vec4(position.xy, 0.0, 0.0)).xyz;
        seen = axis + outwards * (1.0 + 0.0045 * length(axis) / length(instanceMatrix[0].xyz));
        tint = instanceColor;
        gl_Position = projectionMatrix * vec4(seen, 1.0);
      }`,
    fragmentShader: `
      varying vec3 seen;
      varying vec3 tint;
      void main() {
        gl_FragColor = vec4(tint * smoothstep(2.0, 20.0, length(seen)), 1.0);
        #include <colorspace_fragment>
      }`,
  });
}

/** Lines of light with a thickness, for bolts and beams. They are laid afresh in each frame. */
export class Streaks extends InstancedMesh {
  constructor() {
    super(
      new CylinderGeometry(0.5, 0.25, 1, 4, SEGMENTS).rotateX(Math.PI / 2).translate(0, 0, 0.5),
      streakMaterial(),
      CAPACITY,
    );
    this.instanceMatrix.setUsage(DynamicDrawUsage);
    // The material is compiled with colours only if they exist by the first frame.
    this.setColorAt(0, new Color());
    this.frustumCulled = false;
  }

  wipe(): void {
    this.count = 0;
  }

  lay(tail: Vector3, head: Vector3, widthM: number, colour: Color): void {
    if (this.count === CAPACITY) return;
    placed.position.copy(tail);
    placed.lookAt(head);
    placed.scale.set(widthM, widthM, tail.distanceTo(head));
    placed.updateMatrix();
    this.setMatrixAt(this.count, placed.matrix);
    this.setColorAt(this.count++, colour);
    this.instanceMatrix.needsUpdate = true;
    if (this.instanceColor) this.instanceColor.needsUpdate = true;
  }
}
