import { expect, test } from "vitest";
import { parseWhole } from "./numbers";

test("a number is read in any language's form, and a fraction is not", () => {
  for (const typed of ["1290", " 1,290 ", "1.290", "1\u202f290", "１２９０", "1’290", "١٢٩٠", "१२९०", "\u200e1290"])
    expect(parseWhole(typed), typed).toBe(1290);
  for (const typed of ["", "1.5", "-3", "12,90", "six"]) expect(parseWhole(typed), typed).toBeUndefined();
});
