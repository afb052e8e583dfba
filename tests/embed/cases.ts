// The embedding tests, which each browser runs.
import { boxCases } from "./box-cases.ts";
import { driverFor } from "./driver.ts";
import { inputCases } from "./input-cases.ts";
import { interfaceCases } from "./interface-cases.ts";
import { keyCases } from "./key-cases.ts";
import { pageCases } from "./page-cases.ts";
import { serverCases } from "./server-cases.ts";

export function embeddingCases(openPage) {
  const visit = driverFor(openPage);
  for (const cases of [inputCases, keyCases, boxCases, interfaceCases, pageCases, serverCases]) cases(visit);
  return visit;
}
