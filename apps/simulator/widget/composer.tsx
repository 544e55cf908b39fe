import type { JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { call, type Failure, ServiceContext } from "./client";
import type { Said } from "./dialogue";
import { Icon } from "./parts";

const LONGEST = 500;

interface Props {
  readonly placeholder: string;
  /** Returns whether the text answered the question on show, as "yes" does. */
  onAnswer(text: string): boolean;
  onSay(said: Said): void;
}

/** The field for typed words. They stay in it until the service has read them. */
export function Composer(props: Props): JSX.Element {
  const service = useContext(ServiceContext);
  const field = useRef<HTMLInputElement>(null);
  const sending = useRef(false);
  const [failure, setFailure] = useState<Failure>();
  // The conversation may move on while the text is being read.
  const latest = useRef(props);
  latest.current = props;

  async function send(input: HTMLInputElement): Promise<void> {
    const { value } = input;
    const text = value.trim();
    if (text === "" || sending.current) return;
    if (!props.onAnswer(text)) {
      sending.current = true;
      const { data, failure } = await call(service, "understand", { text, labels: true });
      sending.current = false;
      setFailure(failure);
      if (!data) return;
      const parts = data.events.map((event, at) => ({ event, label: data.labels?.[at] ?? text }));
      latest.current.onSay({ text, parts, unread: data.unread });
    }
    if (input.value.startsWith(value)) input.value = input.value.slice(value.length);
  }
  const submit = (event: Event): void => {
    event.preventDefault();
    if (field.current) void send(field.current);
  };
  return (
    <form class="composer" onSubmit={submit}>
      {failure && (
        <p class="problem" role="alert">
          {failure.message}
        </p>
      )}
      <input
        ref={field}
        part="field"
        aria-label="Say what you are looking for"
        placeholder={props.placeholder}
        maxLength={LONGEST}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button type="submit" class="primary" aria-label="Send">
        <Icon name="send" />
      </button>
    </form>
  );
}
