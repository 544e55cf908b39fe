export { fromGraphology } from "./from";
export { type FriendStructure, friendStructure } from "./structure";
export { type EdgeAttributes, type NodeAttributes, type NodeKind, toGraphology } from "./to";
