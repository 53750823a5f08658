export { think as default } from "@wardroom/rooms/thought";
