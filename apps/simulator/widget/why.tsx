import type { JSX } from "preact";
import { useReply } from "./client";
import type { Context, Item } from "./dialogue";
import { Problem } from "./parts";

/** The item whose reasons are open, and in which list. */
export interface Opened {
  readonly item: Item;
  readonly list: "offer" | "ranking";
}

/** What a list needs to open an item's reasons. */
export interface Explaining {
  readonly context: Context;
  readonly opened?: Opened;
  onOpen(opened?: Opened): void;
}

type Props = Explaining & Opened;

function isOpen({ opened, item, list }: Props): boolean {
  return opened?.list === list && opened.item.id === item.id;
}

export function WhyButton(props: Props): JSX.Element {
  const { item, list, onOpen } = props;
  const open = isOpen(props);
  return (
    <button
      type="button"
      class="quiet why-button"
      aria-label={`Why ${item.name}?`}
      aria-expanded={open}
      onClick={() => onOpen(open ? undefined : { item, list })}
    >
      Why?
    </button>
  );
}

function Reasons({ context: { where: _, ...context }, item }: Props): JSX.Element {
  const { data, failure } = useReply("explanation", { ...context, item: item.id });
  if (failure) return <Problem failure={failure} />;
  return (
    <ul class="why" aria-label={`Reasons for ${item.name}`} aria-live="polite">
      {data?.sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

export function Why(props: Props): JSX.Element | null {
  return isOpen(props) ? <Reasons {...props} /> : null;
}
