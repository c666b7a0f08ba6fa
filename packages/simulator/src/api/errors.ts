const TYPES: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  504: "timeout_error",
  529: "overloaded_error",
};

export interface Failure {
  status: number;
  type?: string;
  message?: string;
  code?: string;
  paths?: string[];
  headers?: Record<string, string>;
}

export class ApiError extends Error {
  readonly status: number;
  readonly type: string;
  readonly code: string | undefined;
  readonly paths: string[] | undefined;
  readonly headers: Record<string, string> | undefined;

  constructor({ status, type, message, code, paths, headers }: Failure) {
    type ??= TYPES[status] ?? (status < 500 ? "invalid_request_error" : "api_error");
    super(message ?? (type === "overloaded_error" ? "Overloaded" : `Simulated ${type}`));
    this.status = status;
    this.type = type;
    this.code = code;
    this.paths = paths;
    this.headers = headers;
  }

  toBody(requestId: string): object {
    const details = this.code && { details: { error_code: this.code, paths: this.paths } };
    const error = { type: this.type, message: this.message, ...details };
    return { type: "error", error, request_id: requestId };
  }
}

/** Refuses the request with a 400. */
export function reject(message: string, code?: string, paths?: string[]): never {
  throw new ApiError({ status: 400, message, code, paths });
}
