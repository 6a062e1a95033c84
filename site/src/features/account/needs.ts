import type { Services } from "../../shell/needs";
import type { Account } from "./account";

/** The account's screens may also ask for the `Account`, which loads with them. */
export type AccountServices = Services & { account: Account };
export type AccountNeeds<Name extends keyof AccountServices> = Pick<AccountServices, Name>;
