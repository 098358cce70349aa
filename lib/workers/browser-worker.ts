import { perform } from "./tasks";

onmessage = ({ data }) => perform(data, (reply) => postMessage(reply));
