// As a flag of Node, the loader would also start in every worker thread, which runs built code.
import { register } from "tsx/esm/api";

register();
