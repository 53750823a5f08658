export { deal, enquire, think as default } from "@wardroom/rooms/thought";
