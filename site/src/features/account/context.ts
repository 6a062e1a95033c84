import type { Context } from "../context";
import type { Account } from "./account";

export interface AccountContext extends Context {
  account: Account;
}
