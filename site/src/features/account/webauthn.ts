// The browser's side of passkeys. The JSON forms are converted here, as Safari before 18.4 cannot do that itself.
// Safari up to 17.3 allows a passkey call only within one fetch of the tap, so each function here makes just one.
import type { Api } from "../../api/client";
import type { Player } from "../../api/player";
import type { Schemas } from "../../api/types";
import { text } from "../../text/text";

type Options = Schemas["PasskeyOptions"];
type Answer = Schemas["PasskeyCredential"];

export function hasPasskeySupport(): boolean {
  return "PublicKeyCredential" in window;
}

/** The player must exist already, as making one would be a second fetch. */
export async function makePasskey(player: Player): Promise<Answer> {
  const { publicKey } = await player.ask<Options>("POST", "/me/passkeys/options", {
    wording: { not_found: text.account.passkeys.off },
  });
  const json = publicKey as unknown as PublicKeyCredentialCreationOptionsJSON;
  const options = {
    ...json,
    challenge: decode(json.challenge),
    user: { ...json.user, id: decode(json.user.id) },
    excludeCredentials: json.excludeCredentials?.map((known) => ({ ...known, id: decode(known.id) })),
  } as PublicKeyCredentialCreationOptions;
  return answerOf<AuthenticatorAttestationResponse>(navigator.credentials.create({ publicKey: options }), (made) => ({
    attestationObject: encode(made.attestationObject),
    transports: made.getTransports?.(),
  }));
}

export async function provePasskey(api: Api): Promise<Answer> {
  const { publicKey } = await api.request<Options>("POST", "/tokens/options", {
    wording: { not_found: text.account.passkeys.off },
  });
  const options = { ...publicKey, challenge: decode(String(publicKey.challenge)) };
  return answerOf<AuthenticatorAssertionResponse>(navigator.credentials.get({ publicKey: options }), (proof) => ({
    authenticatorData: encode(proof.authenticatorData),
    signature: encode(proof.signature),
    userHandle: proof.userHandle && encode(proof.userHandle),
  }));
}

async function answerOf<Response extends AuthenticatorResponse>(
  ceremony: Promise<Credential | null>,
  fieldsOf: (response: Response) => object,
): Promise<Answer> {
  const { id, rawId, type, response } = (await ceremony.catch(explain)) as PublicKeyCredential;
  const fields = { clientDataJSON: encode(response.clientDataJSON), ...fieldsOf(response as Response) };
  return { id, rawId: encode(rawId), type, response: fields };
}

function explain({ name }: Error): never {
  const refusals: Record<string, string> = text.account.passkeys.refusals;
  throw new Error(refusals[name] ?? text.account.passkeys.failed);
}

function decode(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}

function encode(bytes: ArrayBuffer): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
