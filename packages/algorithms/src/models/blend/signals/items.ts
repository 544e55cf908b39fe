// Facts about an item, the same for everyone.
import { degreeOf, rowOf } from "@socialrec/graph-data";
import { itemFact, meanOver, type SignalDefinition } from "../signal";

/** How many users have it. The network bends this, so it also covers items that nobody has yet. */
export const popularity: SignalDefinition = {
  weight: 0.2,
  create: itemFact((community, item) => Math.log1p(community.popularity(item))),
};

/** How active those users are: some items are for beginners, and some for collectors. */
export const audience: SignalDefinition = {
  weight: 0,
  create: itemFact((community, item) =>
    meanOver(rowOf(community.owners, item), (user) => Math.log1p(community.activity(user))),
  ),
};

/** How popular their other items are: whether its owners keep to the hits or dig deeper. */
export const audienceTaste: SignalDefinition = {
  weight: 0,
  create(context) {
    const { community } = context;
    const { train } = community.data;
    const fame = new Float32Array(train.columns).map((_, item) => Math.log1p(community.popularity(item)));
    const tastes = new Float32Array(train.rows).map((_, user) => meanOver(rowOf(train, user), (item) => fame[item]));
    return itemFact(({ owners }, item) => meanOver(rowOf(owners, item), (user) => tastes[user]))(context);
  },
};

export const attributeCount: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create: itemFact(({ data }, item) => Math.log1p(degreeOf(data.itemAttributes, item))),
};

/** How popular the items with its attributes are: a guess at the appeal of an item with no history. */
export const attributeAppeal: SignalDefinition = {
  weight: 0,
  needs: "attributes",
  create(context) {
    const { community } = context;
    const appeals = Float32Array.from({ length: community.tagged.rows }, (_, attribute) =>
      Math.log1p(meanOver(rowOf(community.tagged, attribute), (item) => community.popularity(item))),
    );
    return itemFact(({ data }, item) => meanOver(rowOf(data.itemAttributes, item), (one) => appeals[one]))(context);
  },
};
