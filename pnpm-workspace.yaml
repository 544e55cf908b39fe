packages:
  - packages/*
  - apps/*
  - bench
  - scripts

# No install script runs. tfjs-node's would download libtensorflow; scripts/build-tfjs-node.sh builds it instead.
allowBuilds:
  "@tensorflow/tfjs-node": false
  core-js: false
  esbuild: false
