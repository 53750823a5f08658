import { type BufferGeometry, Color, Float32BufferAttribute, Vector3 } from "three";

/** Gives each vertex a colour from its position, so that no model needs a texture. */
export function paint(
  geometry: BufferGeometry,
  colourAt: (position: Vector3, out: Color) => void,
): BufferGeometry {
  const positions = geometry.getAttribute("position");
  const colours = new Float32BufferAttribute(positions.count * 3, 3);
  const position = new Vector3();
  const colour = new Color();
  for (let vertex = 0; vertex < positions.count; vertex++) {
    colourAt(position.fromBufferAttribute(positions, vertex), colour);
    colours.setXYZ(vertex, colour.r, colour.g, colour.b);
  }
  return geometry.setAttribute("color", colours);
}
