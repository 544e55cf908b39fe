import type { JSX } from "preact";
import { useReply } from "../api";
import type { Context, Focus, Named } from "../dialogue";
import { Problem } from "./parts";

/** What a list needs to open an item's reasons. */
export interface Explaining {
  readonly context: Context;
  readonly focus?: Focus;
  onFocus(focus?: Focus): void;
}

type Props = Explaining & Focus;

function isOpen({ focus, item, list }: Props): boolean {
  return focus?.list === list && focus.item.id === item.id;
}

export function WhyButton(props: Props): JSX.Element {
  const { item, list, onFocus } = props;
  const open = isOpen(props);
  return (
    <button
      type="button"
      class="quiet why-button"
      aria-label={`Why ${item.name}?`}
      aria-expanded={open}
      onClick={() => onFocus(open ? undefined : { item, list })}
    >
      Why?
    </button>
  );
}

function Reasons({ context, item }: { context: Context; item: Named }): JSX.Element {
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
  return isOpen(props) ? <Reasons context={props.context} item={props.item} /> : null;
}
