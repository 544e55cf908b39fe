// tfjs-core alone registers no gradients. The build bundles this one module, so users need not install all of tfjs.
import "@tensorflow/tfjs-core/dist/register_all_gradients";
import * as tf from "@tensorflow/tfjs-core";

export { tf };
