import type { Named } from "@socialrec/models";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useReply } from "../../widget/client";
import { Problem } from "../../widget/parts";

interface Props {
  readonly kind: "items" | "users";
  readonly label: string;
  /** Whether the commonest are shown before anything is typed. */
  readonly suggests?: boolean;
  onPick(picked: Named): void;
}

/** A field with its results as buttons. Enter takes the first. */
export function Search({ kind, label, suggests, onPick }: Props): JSX.Element {
  const [q, setQ] = useState("");
  const [entered, setEntered] = useState(false);
  const { data, failure, loading } = useReply("search", { kind, q, k: 8 });
  const results = suggests || q.trim() !== "" ? data?.results : undefined;
  const field = useRef<HTMLInputElement>(null);
  const pick = (picked: Named): void => {
    setQ("");
    field.current?.focus();
    onPick(picked);
  };
  // Someone who types fast presses Enter before the results for the last letter are in.
  useEffect(() => {
    if (!entered || loading) return;
    setEntered(false);
    if (results?.[0]) pick(results[0]);
  }, [entered, loading]);
  return (
    <div class="search">
      <input
        ref={field}
        type="search"
        aria-label={label}
        placeholder={`${label}…`}
        maxLength={200}
        autocomplete="off"
        value={q}
        onInput={({ currentTarget }) => setQ(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => setEntered(key === "Enter" && !isComposing && q.trim() !== "")}
      />
      {failure && <Problem failure={failure} />}
      {results?.length === 0 && (
        <p class="note" role="status">
          Nothing has that in its name. Try fewer letters.
        </p>
      )}
      <ul class="chips">
        {results?.map((match) => (
          <li key={match.id}>
            <button type="button" onClick={() => pick(match)}>
              {match.name}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
