export { type ItemSketches, scoreBounds, sketchItems } from "./bounds";
export { type Attended, addDotProductWeights, type DotProductWeights, dotProductAttention } from "./dot-product";
export {
  addFriendLevelWeights,
  FriendLevelAttention,
  type FriendLevelWeights,
  type UsersWithFriends,
} from "./friend-level";
