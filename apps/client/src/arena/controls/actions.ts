export type Role = "pilot" | "gunner" | "spectator";

/** A spectator with a free camera has keys of their own, as if it were another seat. */
export type Post = Role | "roamer";

const PILOT = ["pilot"] as const;
const GUNNER = ["gunner"] as const;
const CREW = ["pilot", "gunner"] as const;
const AIMERS = ["gunner", "roamer"] as const;
const SPECTATOR = ["spectator"] as const;
const ROAMER = ["roamer"] as const;
const WATCHERS = ["spectator", "roamer"] as const;
const RIDERS = ["pilot", "gunner", "spectator"] as const;
const EVERYONE = ["pilot", "gunner", "spectator", "roamer"] as const;

/** All that a player can do, and at which posts. Two actions can share a key if they share no post. */
export const ACTIONS = {
  noseDown: { name: "Nose down", posts: PILOT },
  noseUp: { name: "Nose up", posts: PILOT },
  rollLeft: { name: "Roll left", posts: PILOT },
  rollRight: { name: "Roll right", posts: PILOT },
  yawLeft: { name: "Yaw left", posts: PILOT },
  yawRight: { name: "Yaw right", posts: PILOT },
  faster: { name: "Speed up", posts: PILOT },
  slower: { name: "Slow down", posts: PILOT },
  allStop: { name: "All stop", posts: PILOT },
  assist: { name: "Spin assist", posts: PILOT },

  aimUp: { name: "Aim up", posts: AIMERS },
  aimDown: { name: "Aim down", posts: AIMERS },
  aimLeft: { name: "Aim left", posts: AIMERS },
  aimRight: { name: "Aim right", posts: AIMERS },
  fire: { name: "Fire", posts: GUNNER },
  weapon1: { name: "Weapon 1", posts: GUNNER },
  weapon2: { name: "Weapon 2", posts: GUNNER },
  weapon3: { name: "Weapon 3", posts: GUNNER },
  weapon4: { name: "Weapon 4", posts: GUNNER },
  nextWeapon: { name: "Next weapon", posts: GUNNER },
  previousWeapon: { name: "Previous weapon", posts: GUNNER },
  steady: { name: "Hold the view steady", posts: GUNNER },
  switchTurret: { name: "Switch turrets", posts: GUNNER },

  mark: { name: "Mark a target", posts: CREW },
  swap: { name: "Swap seats", posts: CREW },

  camera: { name: "Change camera", posts: WATCHERS },
  previousShip: { name: "Previous ship", posts: SPECTATOR },
  nextShip: { name: "Next ship", posts: SPECTATOR },
  moveForward: { name: "Move forward", posts: ROAMER },
  moveBack: { name: "Move back", posts: ROAMER },
  moveLeft: { name: "Move left", posts: ROAMER },
  moveRight: { name: "Move right", posts: ROAMER },
  moveUp: { name: "Move up", posts: ROAMER },
  moveDown: { name: "Move down", posts: ROAMER },

  view: { name: "Inside or outside view", posts: RIDERS },
  brighter: { name: "Brighten the HUD", posts: EVERYONE },
  dimmer: { name: "Dim the HUD", posts: EVERYONE },
  stars: { name: "Stars", posts: EVERYONE },
  music: { name: "Music", posts: EVERYONE },
  figures: { name: "Ping and frame time", posts: EVERYONE },
  keyCard: { name: "Key card", posts: EVERYONE },
  talk: { name: "Push to talk", posts: EVERYONE },
  chat: { name: "Chat", posts: EVERYONE },
  menu: { name: "Menu", posts: EVERYONE },
} as const satisfies Record<string, { name: string; posts: readonly Post[] }>;

export type Action = keyof typeof ACTIONS;
export const ALL_ACTIONS = Object.keys(ACTIONS) as Action[];
export const WEAPON_ACTIONS: readonly Action[] = ["weapon1", "weapon2", "weapon3", "weapon4"];

export function worksAt(action: Action, post: Post): boolean {
  const posts: readonly Post[] = ACTIONS[action].posts;
  return posts.includes(post);
}

/** Pairs of actions that a stick can do by degrees. As on a real one, forward and left are below zero. */
export const AXES = {
  pitch: { name: "Pitch", low: "noseDown", high: "noseUp" },
  roll: { name: "Roll", low: "rollLeft", high: "rollRight" },
  yaw: { name: "Yaw", low: "yawLeft", high: "yawRight" },
  thrust: { name: "Thrust", low: "faster", high: "slower" },
  traverse: { name: "Aim across", low: "aimLeft", high: "aimRight" },
  elevation: { name: "Aim up and down", low: "aimUp", high: "aimDown" },
  advance: { name: "Move ahead", low: "moveForward", high: "moveBack" },
  slide: { name: "Move sideways", low: "moveLeft", high: "moveRight" },
  sink: { name: "Move up and down", low: "moveUp", high: "moveDown" },
} as const satisfies Record<string, { name: string; low: Action; high: Action }>;

export type Axis = keyof typeof AXES;
export const ALL_AXES = Object.keys(AXES) as Axis[];

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
