export { shelve, takeDown } from "./word-lists/shelf.ts";
