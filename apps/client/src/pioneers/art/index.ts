export { CardArt, PieceIcon, ResourceCard, ResourceIcon, RobberIcon } from "./icons.tsx";
export { LIVERIES } from "./liveries.ts";
export { MapPicture } from "./map-picture.tsx";
