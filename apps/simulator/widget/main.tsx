// <socialrec-assistant>: the conversation in a shadow root, for a shop's own page.
import { type JSX, render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { call, type Service, ServiceContext } from "./client";
import { Conversation } from "./conversation";
import { eventsOf, type Said } from "./dialogue";
import { useMedia, useStored } from "./hooks";
import styles from "./styles/widget.css?inline";
import type { Opened } from "./why";

const TAG = "socialrec-assistant";
const ATTRIBUTES = [
  ...["service", "token", "token-url", "log", "where", "k", "choices"],
  ...["heading", "placeholder", "currency", "link", "theme"],
];
/** Known only while the script first runs. */
const SCRIPT = document.currentScript?.getAttribute("src") ?? "";

/** Asks the shop's back end once, and again when a token has expired. Any reply but a token means a guest. */
function tokensFrom(url: string): Service["token"] {
  let token: Promise<string | undefined> | undefined;
  const ask = async (): Promise<string | undefined> => {
    const response = await fetch(url, { cache: "no-store" });
    return /^[\w-]+\.[\w-]+\.[\w-]+$/.exec((await response.text()).trim())?.[0];
  };
  return (renew) => {
    if (renew || !token) token = ask().catch(() => undefined);
    return token;
  };
}

/** Text that is not JSON goes to the service as it is, which says so. A limit must never be dropped in silence. */
function whereIn(text: string | undefined): ReturnType<typeof JSON.parse> {
  try {
    return text && JSON.parse(text);
  } catch {
    return text;
  }
}

function Assistant({ host, root }: { host: HTMLElement; root: ShadowRoot }): JSX.Element {
  const attribute = (name: string): string | undefined => host.getAttribute(name) || undefined;
  const [address, token, tokenUrl] = ["service", "token", "token-url"].map(attribute);
  const [said, setSaid] = useStored<readonly Said[]>(`${TAG} ${host.id}`, []);
  const [opened, onOpen] = useState<Opened>();
  const dark = useMedia("(prefers-color-scheme: dark)");
  const service = useMemo(
    (): Service => ({
      base: new URL(address?.replace(/\/?$/, "/") ?? SCRIPT, document.baseURI).href,
      token: tokenUrl ? tokensFrom(tokenUrl) : () => token,
      onReset: () => setSaid([]),
    }),
    [address, token, tokenUrl],
  );
  const onChange = (next: readonly Said[]): void => {
    setSaid(next);
    onOpen(undefined);
    const item = next.length > said.length && next.at(-1)?.accepted;
    if (!item) return;
    const events = eventsOf(next);
    if (host.hasAttribute("log")) void call(service, "changes", { conversations: [{ events, accepted: item.id }] });
    host.dispatchEvent(
      new CustomEvent("socialrec-choose", { detail: { item, events }, bubbles: true, composed: true }),
    );
  };
  const theme = attribute("theme")?.match(/^(light|dark)$/)?.[0] ?? (dark ? "dark" : "light");
  return (
    <ServiceContext.Provider value={service}>
      <div class="assistant" data-theme={theme} lang="en">
        <Conversation
          title={attribute("heading") ?? "Assistant"}
          placeholder={attribute("placeholder")}
          rules={{ k: Number(attribute("k") ?? 4), choices: Number(attribute("choices") ?? 5), withList: true }}
          display={{ images: true, currency: attribute("currency"), link: attribute("link") }}
          context={{ where: whereIn(attribute("where")), events: eventsOf(said) }}
          {...{ keys: root, said, onChange, opened, onOpen }}
        />
      </div>
    </ServiceContext.Provider>
  );
}

class AssistantElement extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  private readonly root = this.attachShadow({ mode: "open" });

  connectedCallback(): void {
    // Unlike a <style>, a constructed sheet needs nothing from the host's Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.root.adoptedStyleSheets = [sheet];
    this.draw();
  }

  attributeChangedCallback(): void {
    if (this.root.hasChildNodes()) this.draw();
  }

  disconnectedCallback(): void {
    render(null, this.root);
  }

  private draw(): void {
    render(<Assistant host={this} root={this.root} />, this.root);
  }
}

if (!customElements.get(TAG)) customElements.define(TAG, AssistantElement);
