export * from "./auc";
export * from "./conversations";
export * from "./intervals";
export * from "./ranks";
export * from "./top-k";
