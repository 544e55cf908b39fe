export type Answer = "yes" | "no" | "unsure";

/** One thing that the person said. A conversation is a list of these. `Id` is an index, or a string at a public edge. */
export type ConversationEvent<Id = number> =
  | { readonly type: "want"; readonly attribute: Id }
  | { readonly type: "answer"; readonly attribute: Id; readonly answer: Answer }
  | { readonly type: "reject"; readonly items: readonly Id[] };

/** What the system does next. It stops when turns or items have run out. */
export type Action<Id = number> =
  | { readonly action: "ask"; readonly attribute: Id }
  | { readonly action: "recommend"; readonly items: readonly Id[] }
  | { readonly action: "stop" };
