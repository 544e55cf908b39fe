import { Fragment, type JSX } from "preact";
import { type Named, OPENING, REPLIES, type Said } from "../dialogue";

export function Question({ attribute }: { attribute: Named }): JSX.Element {
  return (
    <>
      Does <b>{attribute.name}</b> fit?
    </>
  );
}

const NAMED = 3;

function offerInWords(items: readonly Named[]): string {
  const names = items.slice(0, NAMED).map(({ name }) => name);
  if (items.length > NAMED) names.push(`${items.length - NAMED} more`);
  return `How about ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)}?`;
}

function exchangeOf(said: Said): [system: JSX.Element | string, person: string] {
  switch (said.type) {
    case "skip":
      return [OPENING, "I don't know yet"];
    case "want":
      return [OPENING, said.attribute.name];
    case "answer":
      return [<Question key="question" attribute={said.attribute} />, REPLIES[said.answer]];
    case "reject":
      return [offerInWords(said.items), "None of these"];
    case "accept":
      return [offerInWords(said.items), said.item.name];
  }
}

export function Transcript({ said }: { said: readonly Said[] }): JSX.Element {
  return (
    <>
      {said.map(exchangeOf).map(([system, person], turn) => (
        <Fragment key={turn}>
          <p class="bubble system">{system}</p>
          <p class="bubble person">{person}</p>
        </Fragment>
      ))}
    </>
  );
}
