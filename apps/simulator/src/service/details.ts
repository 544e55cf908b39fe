// What a shop shows of an item besides its name.
import type { Catalogue } from "@socialrec/graph-data";

export interface Details {
  readonly image?: string;
  readonly link?: string;
  readonly price?: number;
}

/** Any other scheme, such as `javascript:`, could run on the page that shows it. */
function webAddress(text: unknown): string | undefined {
  return typeof text === "string" && /^https?:\/\//i.test(text) && URL.canParse(text) ? text : undefined;
}

export function detailsOf(catalogue: Catalogue, id: string): Details {
  const fields = catalogue.fieldsOf(catalogue.items.indexOf(id));
  // A field is named by its column. Other prices, such as `cost price`, are not the one to show.
  const name = ["price", "unitprice", "unit_price", "unit price"].find((one) => catalogue.fields.has(one));
  const price = name && fields[name];
  return {
    image: webAddress(fields.image),
    link: webAddress(fields.link),
    price: typeof price === "number" ? price : undefined,
  };
}
