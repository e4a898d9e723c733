import { scratchFolder } from "../support/world.ts";
import { testStore } from "./contract.ts";

testStore(() => `sqlite:${scratchFolder()}/data/hopcoach.db`);
