import {
  type Color,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  type ShaderMaterial,
  type Vector3,
} from "three";

/** Squares of light that are laid afresh in each frame and drawn in one call. A shader places each from its `vec4`s. */
export class Quads extends Mesh<InstancedBufferGeometry> {
  protected readonly numbers: Float32Array;
  private readonly buffer: InstancedInterleavedBuffer;

  /** Each runs from -1 to 1 in x and y, in `segments` along y. */
  constructor(
    material: ShaderMaterial,
    fields: readonly string[],
    private readonly capacity: number,
    segments: number,
  ) {
    super(new InstancedBufferGeometry(), material);
    const square = new PlaneGeometry(2, 2, 1, segments);
    this.numbers = new Float32Array(4 * fields.length * capacity);
    this.buffer = new InstancedInterleavedBuffer(this.numbers, 4 * fields.length).setUsage(DynamicDrawUsage);
    this.geometry.setIndex(square.index).setAttribute("position", square.getAttribute("position"));
    fields.forEach((name, field) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, 4, 4 * field)),
    );
    this.frustumCulled = false;
    this.wipe();
  }

  get laid(): number {
    return this.geometry.instanceCount;
  }

  wipe(): void {
    this.geometry.instanceCount = 0;
    this.buffer.needsUpdate = true;
  }

  /** Where the next one's numbers start. When all are taken, it replaces the last. */
  protected claim(): number {
    this.geometry.instanceCount = Math.min(this.capacity, this.laid + 1);
    return (this.laid - 1) * this.buffer.stride;
  }

  /** three.js's own `toArray` sees so many kinds of array that the engine boxes each number on the way. */
  protected putPoint(at: number, { x, y, z }: Vector3): void {
    this.numbers[at] = x;
    this.numbers[at + 1] = y;
    this.numbers[at + 2] = z;
  }

  protected putColour(at: number, { r, g, b }: Color): void {
    this.numbers[at] = r;
    this.numbers[at + 1] = g;
    this.numbers[at + 2] = b;
  }
}
