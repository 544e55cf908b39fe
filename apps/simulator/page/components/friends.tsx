import { percent, plural } from "@socialrec/common/text";
import type { Named, Visitor } from "@socialrec/models";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Reply, useReply } from "../../widget/client";
import { Panel, Problem } from "../../widget/parts";
import { drawFriends } from "../friend-graph";
import { Bar, Empty } from "./parts";

const SHOWN = 12;

function Graph({ reply, dark }: { reply: Reply<"friends">; dark: boolean }): JSX.Element | null {
  const container = useRef<HTMLDivElement>(null);
  const [drawable, setDrawable] = useState(true);
  useEffect(() => {
    try {
      return container.current ? drawFriends(container.current, reply) : undefined;
    } catch {
      // Without WebGL, the list below says the same.
      return setDrawable(false);
    }
  }, [reply, dark]);
  if (!drawable) return null;
  return <div class="graph" ref={container} role="img" aria-label="Your friends as a graph, sized by influence" />;
}

/** @param item the item that `reply` is for, and `overall` the same for no item. Some models weigh friends alike for all. */
function noteOf(reply: Reply<"friends">, overall?: Reply<"friends">, item?: Named): string {
  const { basis, friends, total } = reply;
  const who = friends.length < total ? `${friends.length} of ${plural(total, "friend")}` : plural(total, "friend");
  if (total === 0) return "Who shapes your list";
  if (basis === "shared-items") return `${who}, by shared taste`;
  const shown = (of: Reply<"friends">): string => of.friends.map(({ weight }) => percent(weight)).join();
  return item && overall && shown(overall) !== shown(reply)
    ? `${who}, by influence on ${item.name}`
    : `${who}, by overall influence`;
}

export function Friends({ visitor, item, dark }: { visitor: Visitor; item?: Named; dark: boolean }): JSX.Element {
  const overall = useReply("friends", { ...visitor, k: SHOWN });
  const { data, failure, loading } = useReply("friends", { ...visitor, item: item?.id, k: SHOWN });
  const note = data ? noteOf(data, overall.data, loading ? undefined : item) : "Who shapes your list";
  return (
    <Panel name="friends" title="Friends" note={note}>
      {failure && <Problem failure={failure} />}
      {data?.total === 0 && (
        <Empty title="No friends in the data">
          <p>The list for {visitor.user} rests on their own items.</p>
        </Empty>
      )}
      {data && data.total > 0 && <Graph reply={data} dark={dark} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls and has no buttons, so the keyboard needs a stop. */}
      <ol tabIndex={0} aria-label="Friends by weight">
        {data?.friends.map(({ id, weight, sharedItems, hasItem }) => (
          <li key={id} class={`measure ${hasItem ? "owner" : ""}`}>
            <span class="name">{id}</span>
            <span class="change">{hasItem ? "has it" : `${sharedItems} in common`}</span>
            <span class="figure">{percent(weight)}</span>
            <Bar share={weight / (data.friends[0].weight || 1)} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

export function NoFriends({ onChoose }: { onChoose(): void }): JSX.Element {
  return (
    <Panel name="friends" title="Friends" note="Who shapes your list">
      <Empty title="You are a guest">
        <p>Pick a user, or name a few friends, to see how much each friend counts.</p>
        <button type="button" class="primary" onClick={onChoose}>
          Pick a user
        </button>
      </Empty>
    </Panel>
  );
}
