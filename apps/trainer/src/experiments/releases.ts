// A step's key rests on the versions and the defaults of the release that did it. A study's folder lists those
// releases, so a later one can work out the keys that they gave to the same request, whatever has changed since.
import { policies, version as policyVersion, protocolOf } from "@socialrec/crs-policy";
import type { ReadOptions } from "@socialrec/graph-data";
import { models, version as modelsVersion } from "@socialrec/models";
import { version } from "../../package.json";
import first from "./release-0.1.0.json";
import type { Options } from "./results";

export interface Release {
  /** It is shown in reports, and is part of every key unless `keyPrefix` is. */
  readonly name: string;
  readonly keyPrefix?: string;
  /** The default rules of conversations, and the default options of each model and policy. */
  readonly rules: Options;
  readonly models: Readonly<Record<string, Options | undefined>>;
  readonly policies: Readonly<Record<string, Options | undefined>>;
  /** The rules that make no difference to a policy. */
  readonly ignores: Readonly<Record<string, readonly string[] | undefined>>;
  /** Whether it saw no times, counts or fields in the data. */
  readonly pairsOnly?: boolean;
  /** The data flags to try, in turn, to read data as it did by default. */
  readonly readings?: readonly ReadOptions[];
}

/** Only workers of this version are given steps. */
export const VERSION = `trainer ${version}, models ${modelsVersion}, crs-policy ${policyVersion}`;

function byName<Member, Value>(members: Record<string, Member>, of: (member: Member) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(members).map(([name, member]) => [name, of(member)]));
}

export const THIS_RELEASE: Release = {
  name: [...new Set([version, modelsVersion, policyVersion])].join("/"),
  rules: protocolOf(),
  models: byName(models, ({ options }) => options.parse({}) as Options),
  policies: byName(policies, ({ options }) => options.parse({})),
  ignores: byName(policies, ({ ignores }) => ignores),
};

/** The one release that did not list itself in its folders. */
export const FIRST_RELEASE = first as Release;
