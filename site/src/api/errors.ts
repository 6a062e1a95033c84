import { text } from "../text/text";
import type { Problem } from "./types";

/** Sentences for the codes whose meaning depends on the request, such as `not_found`. */
export type Wording = Partial<Record<Problem["code"], string>>;

/** What is known of a request that failed. */
interface Failure {
  /** 0 if there was no answer. */
  status: number;
  /** A gateway's own errors have none. */
  problem?: Problem;
  retryAfterMs?: number;
}

/** A request that failed. Its message is in the page's own words, made from the problem's code and parameters. */
export class ApiError extends Error {
  readonly status: number;
  readonly problem?: Problem;
  readonly retryAfterMs: number;

  constructor(
    { status, problem, retryAfterMs = 0 }: Failure,
    private readonly wording: Wording = {},
  ) {
    super();
    this.status = status;
    this.problem = problem;
    this.retryAfterMs = retryAfterMs;
  }

  /** It is worded when it is read, as a request can fail before the words have arrived. */
  override get message(): string {
    const { status, problem, retryAfterMs, wording } = this;
    const worded = problem && (wording[problem.code] ?? text.errors.problem(problem, retryAfterMs));
    return worded ?? (status ? text.errors.serverTrouble : text.errors.unreachable);
  }

  /** Whether the same request may succeed later. */
  get mayPass(): boolean {
    return !this.problem || this.status >= 429;
  }
}

/** The error that the server would give, for a request that is not worth sending. */
export function unauthorized(words?: string): ApiError {
  const problem = { title: "", status: 401, code: "unauthorized", detail: "" } as const;
  return new ApiError({ status: 401, problem }, { unauthorized: words });
}

/** The API's code for an error, if it gave one. */
export function codeOf(error: unknown): Problem["code"] | undefined {
  return error instanceof ApiError ? error.problem?.code : undefined;
}

/** For a `catch`: takes one code as "there is none", and lets any other error through. */
export function noneIf(code: Problem["code"]): (error: unknown) => undefined {
  return (error) => {
    if (codeOf(error) !== code) throw error;
    return undefined;
  };
}

/** For a `catch` on work in the background that is tried again later. A fault in the script still shows. */
export function ignoreApiError(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
