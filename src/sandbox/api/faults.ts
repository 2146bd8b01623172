import type { ServerResponse } from 'node:http';
import type { Gateway } from '../gateway/gateway.js';
import { sendJson } from '../http.js';
import { DiscordError } from '../world/errors.js';
import type { ApiRequest } from './request.js';

export interface FaultPlan {
  /** `close` is a clean end of the connection, which discord.js does not retry; it does retry a `reset`. */
  readonly failure: 'server-error' | 'rate-limit' | 'hang' | 'reset' | 'close' | 'refusal';
  /** Whether the request takes effect before it fails. */
  readonly stored?: boolean;
  readonly method?: string;
  /** A part of the path, or a pattern for it. */
  readonly path?: string | RegExp;
  readonly when?: (request: ApiRequest) => boolean;
  /** Once unless given. `Infinity` lasts until it is lifted. */
  readonly times?: number;
  /** For `server-error`: 502 unless given. */
  readonly status?: number;
  /** For `refusal`: the error to answer with. */
  readonly reason?: DiscordError['reason'];
  /** For `rate-limit`. */
  readonly retryAfterSeconds?: number;
}

export interface Fault {
  /** How many requests it has spoiled. */
  readonly strikes: number;
  lift(): void;
}

/** The ways in which Discord's own machines fail. */
export class Faults {
  readonly #armed = new Set<{ readonly plan: FaultPlan; strikes: number }>();
  readonly #hanging = new Set<ServerResponse>();
  #outages = 0;

  constructor(private readonly gateway: Gateway) {}

  get isOutage(): boolean {
    return this.#outages > 0;
  }

  add(plan: FaultPlan): Fault {
    const fault = { plan, strikes: 0, lift: () => this.#armed.delete(fault) };
    this.#armed.add(fault);
    return fault;
  }

  /** Every request gets a 503 and the gateway is unreachable, until it is lifted. */
  outage({ resumable } = { resumable: true }): Pick<Fault, 'lift'> {
    const fault = this.add({ failure: 'server-error', status: 503, times: Infinity });
    this.#outages += 1;
    this.gateway.drop({ resumable });
    return {
      lift: () => {
        fault.lift();
        this.#outages -= 1;
      },
    };
  }

  /** Fails a request as planned, and gives the status that the bot gets, if it gets one. */
  spoil(response: ServerResponse, plan: FaultPlan): number | undefined {
    const { failure, status = 502, retryAfterSeconds = 0.05, reason = 'unheardOf' } = plan;
    const refusal = new DiscordError(reason);
    if (failure === 'server-error')
      sendJson(response, status, { code: 0, message: `${status}: Server Error` });
    else if (failure === 'refusal') sendJson(response, refusal.status, refusal.body);
    else if (failure === 'rate-limit') sendRateLimit(response, retryAfterSeconds);
    else if (failure === 'reset') response.socket?.resetAndDestroy();
    else if (failure === 'close') response.socket?.end();
    else this.#hanging.add(response.on('close', () => this.#hanging.delete(response)));
    return response.headersSent ? response.statusCode : undefined;
  }

  /** Resets the connections of the requests that hang, and says how many there were. */
  endHangs(): number {
    const hanging = [...this.#hanging];
    for (const { socket } of hanging) socket?.resetAndDestroy();
    return hanging.length;
  }

  /** The first fault that applies to a request. This counts as one of its `times`. */
  strike(request: ApiRequest): FaultPlan | undefined {
    const fault = [...this.#armed].find(({ plan }) => applies(plan, request));
    if (!fault) return undefined;
    fault.strikes += 1;
    if (fault.strikes >= (fault.plan.times ?? 1)) this.#armed.delete(fault);
    return fault.plan;
  }
}

function sendRateLimit(response: ServerResponse, seconds: number): void {
  const body = { message: 'You are being rate limited.', retry_after: seconds, global: false };
  sendJson(response, 429, body, {
    'retry-after': String(seconds),
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset-after': String(seconds),
    'x-ratelimit-scope': 'user',
  });
}

function applies({ method, path = '', when }: FaultPlan, request: ApiRequest): boolean {
  return (
    (method ?? request.method) === request.method &&
    (typeof path === 'string' ? request.path.includes(path) : path.test(request.path)) &&
    (when?.(request) ?? true)
  );
}
