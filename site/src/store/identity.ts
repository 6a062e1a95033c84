import { isFlag, isText, isWhole, optional, shape } from "./checks";

/** The player that this browser acts as. */
export interface Identity {
  id: string;
  name: string;
  token: string;
  /** The player has made a way to sign in elsewhere, if only a link code. From then on their games are synced. */
  signedIn?: boolean;
  /** They could get back in without this device: by a passkey, a recovery key or another device. */
  hasSecondWayIn?: boolean;
  hasRecoveryKey?: boolean;
  /** Their name is kept off the world boards. */
  anonymous?: boolean;
  /** When the server last told the above, in milliseconds since 1970. */
  checkedAt?: number;
  /** The streak at which a recovery key was last offered. */
  keyOfferedAt?: number;
}

export const isIdentity = shape<Identity>({
  id: isText,
  name: isText,
  token: isText,
  signedIn: optional(isFlag),
  hasSecondWayIn: optional(isFlag),
  hasRecoveryKey: optional(isFlag),
  anonymous: optional(isFlag),
  checkedAt: optional(isWhole),
  keyOfferedAt: optional(isWhole),
});

/** The account that another device signed this one out of, until it signs in again. */
export interface SignedOut {
  name: string;
  /** The player has seen the notice. */
  told?: boolean;
}

export const isSignedOut = shape<SignedOut>({ name: isText, told: optional(isFlag) });
