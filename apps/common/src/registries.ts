import { flagOf, groupBy, InputError } from "@socialrec/graph-data";
import type { Option } from "commander";
import type { z } from "zod";
import { choicesOf, defaultOf, fieldsOf, optionsFor, parseFlags, type Values } from "./flags";

/** Such as the models or the policies. One flag chooses a member, and each member has flags of its own. */
export interface Registry {
  readonly members: Readonly<Record<string, { readonly summary: string; readonly options: z.ZodObject }>>;
  /** Goes before the members' flags where they would clash with others: "policy" gives `--policy-rate`. */
  readonly prefix?: string;
}

function typedAs({ prefix }: Registry, key: string): string {
  return prefix === undefined ? key : `${prefix}${key[0].toUpperCase()}${key.slice(1)}`;
}

/** One flag for each key that any member has. Help covers the member named in `shown`, or else all of them. */
export function registryOptions(registry: Registry, shown?: string): Option[] {
  const uses = Object.entries(registry.members).flatMap(([member, { options }]) =>
    Object.entries(fieldsOf(options)).map(([key, field]) => ({ member, key: typedAs(registry, key), field })),
  );
  const narrowed = shown !== undefined && Object.hasOwn(registry.members, shown);
  return [...groupBy(uses, ({ key }) => key)].flatMap(([key, all]) => {
    const described = all.filter(({ member }) => !narrowed || member === shown);
    const meanings = groupBy(described, ({ field }) =>
      [field.description, choicesOf(field)].filter(Boolean).join("; one of "),
    );
    const help = [...meanings].map(([meaning, alike]) => {
      const defaults = [...groupBy(alike, ({ field }) => defaultOf(field) ?? "")].map(([value, group]) =>
        [narrowed ? value && "default" : group.map(({ member }) => member).join(", "), value]
          .filter(Boolean)
          .join(": "),
      );
      return defaults[0] === "" ? meaning : `${meaning} (${defaults.join("; ")})`;
    });
    const { field } = described[0] ?? all[0];
    const agreed = described.every((use) => use.field.default === field.default);
    const options = optionsFor(key, agreed ? field : { ...field, default: undefined }, help.join("\n"));
    return described.length > 0 ? options : options.map((option) => option.hideHelp());
  });
}

/** The options that were typed for the chosen member. A flag that only other members have is refused, naming them. */
export function parseMemberOptions(registry: Registry, chosen: string, typed: Values): Values {
  const keysOf = (member: string): string[] =>
    Object.keys(registry.members[member].options.shape).map((key) => typedAs(registry, key));
  for (const key of Object.keys(typed)) {
    const owners = Object.keys(registry.members).filter((member) => keysOf(member).includes(key));
    if (owners.length > 0 && !owners.includes(chosen)) {
      throw new InputError(`${chosen} has no option ${flagOf(key)}. It belongs to ${owners.join(", ")}.`);
    }
  }
  const parsed = parseFlags(registry.members[chosen].options, typed, (key) => typedAs(registry, key));
  return Object.fromEntries(Object.entries(parsed).filter(([key]) => typedAs(registry, key) in typed));
}
