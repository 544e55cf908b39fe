// The tables of a folder, while those that belong together are joined.
import { InputError } from "../../errors";
import type { ReadSettings } from "../../options";
import { mainHead } from "../files/listing";
import { wordsOf } from "../files/names";
import type { Candidate } from "../files/source";
import { EmptyTable, holdsInteractions, type Table } from "../table";
import { type Head, namedHeaders } from "../tables/header";
import { compact, HEADERS } from "../tables/words";
import type { HeaderRule } from "./parts";

export const ORDER = "(?:order|invoice|transaction|basket|receipt|purchase|sale|cart|checkout)";
export const ORDER_ID = new RegExp(`^(?:sales?)?(?:${ORDER}(?:id|no|nr|num|number|key|ref|uuid|code)?|id${ORDER})$`);
export const OWN_ID = /^(?:id|entityid|uuid)$/;

/** A table with a header, as far as it can be judged from its start. */
export interface Known {
  readonly candidate: Candidate;
  readonly head: Head;
  /** Its compact headers. */
  readonly words: readonly string[];
}

/** Whether the header is a usual one for a user or an item. A mere title is not enough. */
export function means(what: "user" | "item", word: string): boolean {
  return word !== "title" && HEADERS[what].some((pattern) => pattern.test(word));
}

export function isItemId(word: string): boolean {
  return means("item", word) && /(?:id|no|nr|number|code|key|sku|asin|isbn|ean)$|^id/.test(word);
}

export function plainName({ stem }: Candidate): string {
  return wordsOf(stem).join("");
}

export class Relations {
  readonly rule: HeaderRule;
  private readonly heads = new Map<Candidate, Promise<Known | undefined>>();

  constructor(
    public candidates: readonly Candidate[],
    private readonly settings: ReadSettings,
  ) {
    this.rule = { named: namedHeaders(settings) };
  }

  /**
   * Nothing for a table without a header.
   * @param needed whether to go without the table would change the result, so that its faults are thrown now
   */
  known(candidate: Candidate, needed: boolean): Promise<Known | undefined> {
    const read = async (): Promise<Known | undefined> => {
      if (this.settings.header === false && candidate.role && holdsInteractions(candidate.role)) return undefined;
      const head = await mainHead(await candidate.open(), this.rule);
      return head.header && { candidate, head, words: head.header.map(compact) };
    };
    const known = this.heads.get(candidate) ?? read();
    this.heads.set(candidate, known);
    return known.catch((error) => (!needed && error instanceof InputError ? undefined : Promise.reject(error)));
  }

  /** The wanted tables that have a header. An empty one is passed over, and unless they are `needed`, a faulty one. */
  async all(wanted: (candidate: Candidate) => boolean, needed = false): Promise<Known[]> {
    const found: Known[] = [];
    for (const candidate of this.candidates.filter(wanted)) {
      const known = await this.known(candidate, needed).catch((error) =>
        error instanceof EmptyTable ? undefined : Promise.reject(error),
      );
      if (known) found.push(known);
    }
    return found;
  }

  has(what: "user" | "item", { words }: Known): boolean {
    const stated = this.settings[`${what}Column`];
    return words.some((word) => means(what, word) || (stated !== undefined && word === compact(stated)));
  }

  /** Whether the table has columns for users and for items. Undefined if it has no header that we know. */
  async hasPairs(candidate: Candidate): Promise<boolean | undefined> {
    const known = await this.known(candidate, candidate.role === "interactions");
    if (!known) return undefined;
    const [user, item] = [this.has("user", known), this.has("item", known)];
    return user || item || known.words.some((word) => ORDER_ID.test(word) || OWN_ID.test(word))
      ? user && item
      : undefined;
  }

  replace(candidate: Candidate, table: Table, changes: Partial<Candidate> = {}): Candidate {
    const result = { ...candidate, open: async () => [table], ...changes };
    this.candidates = this.candidates.map((one) => (one === candidate ? result : one));
    return result;
  }

  remove(used: readonly Candidate[]): void {
    this.candidates = this.candidates.filter(
      (candidate) => !used.some(({ name, stem }) => name === candidate.name && stem === candidate.stem),
    );
  }
}
