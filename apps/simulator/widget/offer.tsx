// A list of items, each of which can be chosen.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { accepting, type Item, pressed, type Said } from "./dialogue";
import { Icon } from "./parts";
import { type Explaining, Why, WhyButton } from "./why";

export interface Display {
  /** Whether images are loaded from the catalogue's addresses. */
  readonly images?: boolean;
  /** An ISO 4217 code. */
  readonly currency?: string;
  /** For an item without a link, an address with `{id}` or `{product}` in it. */
  readonly link?: string;
}

export interface Listing extends Explaining {
  readonly display: Display;
  onSay(said: Said): void;
}

function linkOf({ id, product = id, link }: Item, { link: template }: Display): string | undefined {
  const address =
    link ?? template?.replaceAll("{id}", encodeURIComponent(id)).replaceAll("{product}", encodeURIComponent(product));
  // A path on the host's own site, or an address on the web.
  return address && /^(\/|https?:\/\/)/i.test(address) ? address : undefined;
}

function priceOf(price: number, { currency = "" }: Display): string {
  const known = /^[a-z]{3}$/i.test(currency);
  return price.toLocaleString(undefined, known ? { style: "currency", currency } : { minimumFractionDigits: 2 });
}

function Picture({ image }: { image?: string }): JSX.Element {
  const [broken, setBroken] = useState(false);
  return (
    <div class="picture" part="picture">
      {image && !broken ? (
        <img src={image} alt="" loading="lazy" onError={() => setBroken(true)} />
      ) : (
        <Icon name="picture" />
      )}
    </div>
  );
}

interface CardProps {
  readonly item: Item;
  readonly display: Display;
  /** Whether to keep a picture's room, so that names line up. */
  readonly pictured: boolean;
  readonly children?: ComponentChildren;
}

export function ItemCard({ item, display, pictured, children }: CardProps): JSX.Element {
  const link = linkOf(item, display);
  return (
    <div class="item" part="item">
      {pictured && display.images && <Picture image={item.image} />}
      <div class="about">
        <p class="title">
          <span class="name">{link ? <a href={link}>{item.name}</a> : item.name}</span>
          {item.price !== undefined && <span class="price">{priceOf(item.price, display)}</span>}
        </p>
        {children}
      </div>
    </div>
  );
}

export function ChooseButton({ item, onSay }: Pick<Listing, "onSay"> & { item: Item }): JSX.Element {
  return (
    <button type="button" class="take" aria-label={`Choose ${item.name}`} onClick={() => onSay(accepting(item))}>
      Choose
    </button>
  );
}

export function Offer({ items, display, onSay, ...explaining }: Listing & { items: readonly Item[] }): JSX.Element {
  const pictured = items.some(({ image }) => image);
  return (
    <ol class="offer" aria-label="Offered items">
      {items.map((item) => (
        <li key={item.id}>
          <ItemCard item={item} display={display} pictured={pictured}>
            <div class="row">
              <ChooseButton item={item} onSay={onSay} />
              <button
                type="button"
                class="quiet"
                aria-label={`More like this: ${item.name}`}
                onClick={() => onSay(pressed(`More like ${item.name}`, { type: "like", item: item.id }))}
              >
                More like this
              </button>
              <WhyButton {...explaining} item={item} list="offer" />
            </div>
          </ItemCard>
          <Why {...explaining} item={item} list="offer" />
        </li>
      ))}
    </ol>
  );
}
