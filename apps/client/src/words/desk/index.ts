// Import `board-picture.tsx`, `premiums.ts` or `play-list.tsx` directly where PixiJS should not be loaded.
export { BoardPicture } from "./board-picture.tsx";
export { Desk, type DeskProps } from "./desk.tsx";
export { PlayList } from "./play-list.tsx";
export { PREMIUM_LOOKS } from "./premiums.ts";
export { TileFace, TileRow } from "./tile-face.tsx";
