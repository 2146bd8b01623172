import type { IncomingMessage, ServerResponse } from 'node:http';
import type { SandboxContext } from '../context.js';
import { sendJson } from '../http.js';
import type { Interactions } from '../interactions/interaction.js';
import { DiscordError } from '../world/errors.js';
import { accountEndpoints, channelEndpoints, interactionEndpoints, messageEndpoints } from './endpoints.js';
import type { FaultPlan, Faults } from './faults.js';
import { readContent, serveEndpoint, type ApiRequest, type Endpoint } from './request.js';

export interface ApiSettings {
  readonly token: string;
  readonly shards: number;
  readonly nonceWindowMs: number;
  /** A further check of each request. Whatever it returns is recorded as a breach. */
  readonly checkRequest?: (request: ApiRequest) => readonly string[];
}

interface Result {
  readonly status?: number;
  readonly code?: number;
  readonly body?: unknown;
}

/** Discord's REST API. */
export class Api {
  readonly #endpoints: readonly Endpoint[];
  readonly #spoiledCallbacks = new Set<string>();

  constructor(
    private readonly context: SandboxContext,
    private readonly interactions: Interactions,
    private readonly faults: Faults,
    private readonly settings: ApiSettings,
  ) {
    this.#endpoints = [
      ...interactionEndpoints(context, interactions),
      ...messageEndpoints(context, settings.nonceWindowMs),
      ...channelEndpoints(context),
      ...accountEndpoints(context, settings.shards),
    ];
  }

  async serve(incoming: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const path = decodeURIComponent(url.pathname).replace(/^\/api\/v10/, '');
    const method = incoming.method ?? 'GET';
    let request: ApiRequest = { method, path, query: url.searchParams, body: undefined, uploads: new Map() };
    let result: Result;
    let fault: FaultPlan | undefined;
    try {
      request = { ...request, ...(await readContent(incoming)) };
      fault = this.faults.strike(request);
      if (fault && isCallback(request)) this.#spoiledCallbacks.add(path);
      result = !fault || fault.stored ? this.#carryOut(request, incoming.headers.authorization) : {};
    } catch (error) {
      if (!(error instanceof DiscordError)) throw error;
      if (error.isBreach && !this.#isExcused(request, error)) this.#recordBreach(request, error.describe());
      result = { status: error.status, code: error.code, body: error.body };
    }
    if (fault?.failure === 'hang') this.faults.hang(response);
    if (fault) result = { status: fail(response, fault) };
    else sendJson(response, result.status ?? 204, result.body);
    const { status, code } = result;
    this.context.journal.logRequest({ method, path, body: request.body, status, code });
  }

  #carryOut(request: ApiRequest, authorization: string | undefined): Result {
    const needsToken = !isCallback(request) && !request.path.startsWith('/webhooks/');
    if (needsToken && authorization !== `Bot ${this.settings.token}`) throw new DiscordError('unauthorized');
    const body = serveEndpoint(this.#endpoints, request);
    for (const problem of this.settings.checkRequest?.(request) ?? []) this.#recordBreach(request, problem);
    return { status: body === undefined ? 204 : 200, body };
  }

  /** A late or second acknowledgement is not the bot's fault if the sandbox spoiled or delayed the first. */
  #isExcused({ path }: ApiRequest, { reason }: DiscordError): boolean {
    if (reason !== 'alreadyAcknowledged' && reason !== 'unknownInteraction') return false;
    const token = path.split('/')[3] ?? '';
    const wasDelayed =
      reason === 'unknownInteraction' && this.interactions.find(token)?.heardAtOnce === false;
    return wasDelayed || this.#spoiledCallbacks.has(path);
  }

  #recordBreach({ method, path }: ApiRequest, problem: string): void {
    this.context.journal.breaches.push(`${method} ${path}: ${problem}`);
  }
}

function isCallback({ path }: ApiRequest): boolean {
  return path.startsWith('/interactions/');
}

/** Gives the status that the bot gets, if it gets one. */
function fail(response: ServerResponse, plan: FaultPlan): number | undefined {
  const { status = 502, retryAfterSeconds = 0.05 } = plan;
  switch (plan.failure) {
    case 'server-error':
      sendJson(response, status, { code: 0, message: `${status}: Server Error` });
      return status;
    case 'rate-limit':
      sendJson(
        response,
        429,
        { message: 'You are being rate limited.', retry_after: retryAfterSeconds, global: false },
        {
          'retry-after': String(retryAfterSeconds),
          'x-ratelimit-limit': '5',
          'x-ratelimit-remaining': '0',
          'x-ratelimit-reset-after': String(retryAfterSeconds),
          'x-ratelimit-scope': 'user',
        },
      );
      return 429;
    case 'reset':
      response.socket?.resetAndDestroy();
      return undefined;
    case 'close':
      response.socket?.end();
      return undefined;
    case 'hang':
      return undefined;
  }
}
