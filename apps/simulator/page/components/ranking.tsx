import { percent } from "@socialrec/common/text";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type Reply, useReply } from "../../widget/client";
import type { Item, Said } from "../../widget/dialogue";
import { ChooseButton } from "../../widget/offer";
import { Panel, Problem } from "../../widget/parts";
import { type Explaining, Why, WhyButton } from "../../widget/why";
import { Bar, Empty } from "./parts";

const SHOWN = 10;
/** Less than this would be shown as no change at all. */
const NOTICEABLE = 0.0005;

interface RowProps extends Explaining {
  readonly item: Item;
  readonly children?: ComponentChildren;
  onSay?(said: Said): void;
}

function Row({ item, children, onSay, ...rest }: RowProps): JSX.Element {
  return (
    <li>
      <div class="row">
        <div class="measure">
          <span class="name">{item.name}</span>
          {children}
        </div>
        {onSay && <ChooseButton item={item} onSay={onSay} />}
        <WhyButton {...rest} item={item} list="ranking" />
      </div>
      <Why {...rest} item={item} list="ranking" />
    </li>
  );
}

type Items = Reply<"likeliest">["items"];

function Change({ now, before }: { now: Items[number]; before?: Items }): JSX.Element {
  const was = before?.find(({ id }) => id === now.id)?.probability;
  if (was === undefined) return <span class="change up">{before && "new"}</span>;
  const change = now.probability - was;
  if (Math.abs(change) < NOTICEABLE) return <span class="change" />;
  return (
    <span class={`change ${change > 0 ? "up" : "down"}`} title={`It was ${percent(was)}`}>
      {change > 0 ? "+" : "−"}
      {Math.abs(100 * change).toFixed(1)}
    </span>
  );
}

const NOTHING_LEFT = (
  <Empty title="No items left">
    <p>This person has, or has turned down, everything in the catalogue.</p>
  </Empty>
);

export function Likeliest(explaining: Omit<RowProps, "item">): JSX.Element {
  const { data, failure } = useReply("likeliest", { ...explaining.context, k: SHOWN, details: true });
  const latest = useRef<Items>();
  const before = useMemo(() => {
    const previous = latest.current;
    latest.current = data?.items;
    return explaining.context.events.length > 0 ? previous : undefined;
  }, [data]);
  const items = data?.items ?? [];
  const total = items.reduce((sum, { probability }) => sum + probability, 0);
  const note = items.length > 0 ? `${percent(total)} likely that it is one of these` : "What you most likely want";
  return (
    <Panel name="ranking" title="Likeliest items" note={note}>
      {failure && <Problem failure={failure} />}
      {data?.items.length === 0 && NOTHING_LEFT}
      <ol>
        {items.map((item) => (
          <Row key={item.id} item={item} {...explaining}>
            <Change now={item} before={before} />
            <span class="figure">{percent(item.probability)}</span>
            <Bar share={item.probability / items[0].probability} />
          </Row>
        ))}
      </ol>
    </Panel>
  );
}

/** For a run that cannot converse. */
export function Recommended(explaining: Explaining): JSX.Element {
  const { events: _, ...person } = explaining.context;
  const { data, failure } = useReply("recommendations", { ...person, k: SHOWN });
  return (
    <Panel name="ranking" title="Recommended" note="Best first">
      {failure && <Problem failure={failure} />}
      {data?.items.length === 0 && NOTHING_LEFT}
      <ol>
        {data?.items.map((item) => (
          <Row key={item.id} item={item} {...explaining} />
        ))}
      </ol>
    </Panel>
  );
}
