// A call's arguments as JSON. Whatever JSON would drop or change in silence is an error.

import { GridlexError } from "./errors.js";
import { isIterator } from "./files.js";

const HOOKS = ["onNote", "onProgress", "shouldStop"];

/** Gives the JSON that stands for a file or a dictionary, and nothing for any other object. */
type Attach = (value: object) => object | undefined;

export function refuse(message: string, setting?: string): never {
  throw new GridlexError({ kind: "input", message, settings: setting ? [setting] : [] });
}

/** A caller's options, with the arguments that a method takes by position or fixes itself. */
export function joined(options: unknown, fixed: object = {}): Record<string, unknown> {
  const given = options ?? {};
  if (kindOf(given) !== "Object") {
    refuse(`the options must be an object such as { top: 10 }, not ${described(given)}`);
  }
  const args: Record<string, unknown> = Object.create(null);
  for (const name of optionNames(given)) {
    const value: unknown = Reflect.get(given, name);
    if (name in fixed && value !== undefined) {
      const fix = name === "dictionary" ? "give that to load()" : "leave it out";
      refuse(`this call has no option called "${name}"; ${fix}`);
    }
    args[name] = value;
  }
  return Object.assign(args, fixed);
}

/** An object's own fields, those that it inherits, and the getters of its class. */
function optionNames(options: object): string[] {
  const names = Object.keys(options);
  const parent: object | null = Object.getPrototypeOf(options);
  if (parent === null) return names;
  const fields = Object.entries(Object.getOwnPropertyDescriptors(parent));
  const getters = fields.filter(([name, field]) => field.get && name !== "__proto__").map(([name]) => name);
  return [...names, ...getters, ...optionNames(parent)];
}

export function encode(args: object, attach: Attach): string {
  const fields: [string, unknown][] = [];
  for (const [name, value] of Object.entries(args)) {
    if (HOOKS.includes(name)) {
      const isUsable = typeof value === "function" || value === undefined || value === null;
      if (!isUsable) refuse(`\`${name}\` must be a function, not ${described(value)}`, name);
    } else if (typeof value === "function") {
      refuse(`this call has no option called "${name}" that can be a function; only ${HOOKS.join(", ")} can`);
    } else {
      fields.push([name, plain(value, name, attach)]);
    }
  }
  return JSON.stringify(Object.fromEntries(fields));
}

/** `place` is how the caller would write the value, as in `guesses[2]`. */
function plain(value: unknown, place: string, attach: Attach): unknown {
  if (value === undefined || value === null) return value;
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "object") {
    const attachment = attach(value);
    if (attachment) return attachment;
    if (Array.isArray(value) || isIterator(value)) {
      // A batch has many thousands of strings, so no place is spelled out for those.
      const item = (one: unknown, index: number): unknown =>
        typeof one === "string" ? one : plain(one, `${place}[${index}]`, attach);
      return Array.from(value as Iterable<unknown>, item);
    }
    if (kindOf(value) === "Object") {
      // Only these are read from a result, to which the caller may have added anything.
      const names = "board" in value ? ["board", "rules"] : Object.keys(value);
      const field = (name: string): unknown => plain(Reflect.get(value, name), `${place}.${name}`, attach);
      return Object.fromEntries(names.map((name) => [name, field(name)]));
    }
  }
  const fix = kindOf(value) === "Promise" ? "await it first" : "give text, a finite number, a list or a file";
  return refuse(`\`${place}\` cannot be ${described(value)}; ${fix}`, place.split(/[.[]/)[0]);
}

/** Such as `Object`, `Map` or `Function`, whichever page or worker made the value. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function described(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const kind = typeof value === "object" ? kindOf(value) : typeof value;
  return `${/^[aeiou]/i.test(kind) ? "an" : "a"} ${kind}`;
}
