import type { ComponentChildren, JSX } from "preact";

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}
