export { type Attended, type DotProductWeights, dotProductAttention } from "./dot-product";
export { type Circles, type FriendLevelWeights, FriendLevelAttention } from "./friend-level";
export type { Reach } from "./reach";
