// Runs before anything is installed. On an older Node, the page's build tool fails with a message that hides the cause.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Building socialrec needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
  );
  process.exit(1);
}
