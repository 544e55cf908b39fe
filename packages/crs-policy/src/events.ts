export type Answer = "yes" | "no" | "unsure";

/** The values of a number or date field from `from` up to but not including `to`. An open end is infinite. */
export interface Range {
  /** An index into the data's `fields`. */
  readonly field: number;
  readonly from: number;
  readonly to: number;
}

/** What a question offers: an attribute's index or a range. At a public edge both are ids, like everything else. */
export type Option<Id = number> = [Id] extends [number] ? number | Range : Id;

/** One thing that the person said. A conversation is a list of these. `Id` is an index, or a string at a public edge. */
export type ConversationEvent<Id = number> =
  | { readonly type: "want"; readonly attribute: Id }
  | { readonly type: "like"; readonly item: Id }
  | { readonly type: "answer"; readonly attribute: Id; readonly answer: Answer }
  | { readonly type: "reject"; readonly items: readonly Id[] }
  | {
      readonly type: "choose";
      readonly options: readonly Option<Id>[];
      /** The options that fit. The others count as a no. */
      readonly picked: readonly Option<Id>[];
      /** The person could not tell, so the options that they did not pick count as unsure. */
      readonly unsure?: boolean;
      /** The list that stood beside the question. */
      readonly rejected?: readonly Id[];
    };

/** What the system does next. It stops when turns or items have run out. */
export type Action<Id = number> =
  | { readonly action: "ask"; readonly attribute: Id }
  | {
      readonly action: "choose";
      /** The field's name, if all the options are values or ranges of one field. */
      readonly field?: string;
      readonly options: readonly Option<Id>[];
      readonly items?: readonly Id[];
    }
  | { readonly action: "recommend"; readonly items: readonly Id[] }
  | { readonly action: "stop"; readonly reason?: "no-match" };

/** Whether an event answers a question or a list. What the person volunteers costs no turn. */
export function costsTurn({ type }: { readonly type: string }): boolean {
  return type === "answer" || type === "choose" || type === "reject";
}

export function sameOption(a: Option, b: Option): boolean {
  if (typeof a === "number" || typeof b === "number") return a === b;
  return a.field === b.field && a.from === b.from && a.to === b.to;
}

/** What an event says of each option that it names. A want is a yes. */
export function answersIn(event: ConversationEvent): [option: Option, answer: Answer][] {
  if (event.type === "want") return [[event.attribute, "yes"]];
  if (event.type === "answer") return [[event.attribute, event.answer]];
  if (event.type !== "choose") return [];
  const otherwise = event.unsure ? "unsure" : "no";
  return event.options.map((option) => [
    option,
    event.picked.some((one) => sameOption(one, option)) ? "yes" : otherwise,
  ]);
}

/** The items that an event turns down. */
export function rejectedIn<Id>(event: ConversationEvent<Id>): readonly Id[] {
  return event.type === "reject" ? event.items : (event.type === "choose" && event.rejected) || [];
}

/** The same event with its items and options named in another way, such as by id in place of index. */
export function mapEvent<From, To>(
  event: ConversationEvent<From>,
  to: { item(item: From): To; attribute(attribute: From): To; option(option: Option<From>): Option<To> },
): ConversationEvent<To> {
  const items = (list: readonly From[]): To[] => list.map((item) => to.item(item));
  const options = (list: readonly Option<From>[]): Option<To>[] => list.map((option) => to.option(option));
  if (event.type === "reject") return { ...event, items: items(event.items) };
  if (event.type === "like") return { ...event, item: to.item(event.item) };
  if (event.type !== "choose") return { ...event, attribute: to.attribute(event.attribute) };
  const { rejected, ...rest } = event;
  return {
    ...rest,
    options: options(event.options),
    picked: options(event.picked),
    ...(rejected && { rejected: items(rejected) }),
  };
}
