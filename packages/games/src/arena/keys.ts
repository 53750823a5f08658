import { isStructure, type Structure, type Tree } from "@wardroom/skit";
import { z } from "zod";
import { checkKeys, type Fail, parseKeys, text } from "../design-values.ts";
import { type Dial, rangeOf, SPACE_LIMITS } from "./dials.ts";

export const RAD_PER_DEGREE = Math.PI / 180;

export const NAMES = { name: text(1, SPACE_LIMITS.nameLength), about: text(0, SPACE_LIMITS.aboutLength) };

/** Told of a limit that several values break together. Unlike a `Fail` it may return, and the reading then goes on. */
export type Objection<Result = void> = (path: readonly PropertyKey[], reason: string) => Result;

/** One ship, weapon or arena, as a design has it. */
export interface Entry {
  key: string;
  given: Structure;
  /** For the keys that it leaves out. */
  fallback: Structure;
}

export function within<Result>(tell: Objection<Result>, ...path: PropertyKey[]): Objection<Result> {
  return (inner, reason) => tell([...path, ...inner], reason);
}

export function structureOf(tree: Tree | undefined, name: string, fail: Fail): Structure {
  return isStructure(tree) ? tree : fail([], `${name} needs its keys, in braces.`);
}

export function numberOn(dial: Dial): z.ZodNumber {
  const { min, max, whole } = dial;
  const error = `must be a ${whole ? "whole " : ""}number from ${rangeOf(dial)}.`;
  const number = z.number(error).min(min, error).max(max, error);
  return whole ? number.int(error) : number;
}

export function numbersOn<Key extends string>(dials: Record<Key, Dial>): Record<Key, z.ZodNumber> {
  const shapes = Object.entries<Dial>(dials).map(([key, dial]) => [key, numberOn(dial)]);
  return Object.fromEntries(shapes) as Record<Key, z.ZodNumber>;
}

/** What is written, over what it falls back on. */
export function readKeys<Shape extends z.ZodRawShape>(
  keys: z.ZodObject<Shape>,
  given: Structure,
  fallback: Structure,
  fail: Fail,
): z.output<z.ZodObject<Shape>> {
  checkKeys(given, Object.keys(keys.shape), [], fail);
  return parseKeys(keys, { ...fallback, ...given }, fail);
}
