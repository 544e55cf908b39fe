export { type Attended, type DotProductWeights, dotProductAttention } from "./dot-product";
export { type Circles, FriendLevelAttention, type FriendLevelWeights } from "./friend-level";
export type { Reach } from "./reach";
