import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Api } from './api/api.js';
import { Faults } from './api/faults.js';
import type { SandboxContext, SandboxOptions } from './context.js';
import { Gateway } from './gateway/gateway.js';
import { isLocal, sendJson, serveAttachment } from './http.js';
import { Interactions } from './interactions/interaction.js';
import { Journal } from './journal.js';
import { Page } from './page/page.js';
import { Actions } from './people/actions.js';
import { AppMemory } from './people/app-memory.js';
import { Admin, seedWorld, type Home } from './world/admin.js';
import type { Ref } from './world/model.js';
import { keepInFile } from './world/state-file.js';
import { World } from './world/world.js';

export interface Sandbox extends Home, SandboxContext {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly pageUrl: string;
  readonly token: string;
  readonly admin: Admin;
  readonly faults: Faults;
  actionsOf(person: Ref): Actions;
  close(): Promise<void>;
}

/** Starts a stand-in for Discord on 127.0.0.1. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const world = new World(options.now ?? Date.now);
  if (options.stateFile) keepInFile(world, options.stateFile);

  // Closing an idle connection can race with the bot's next request, which would be a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 600_000 });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;

  const gateway = new Gateway(world, `ws://${host}`);
  const journal = new Journal(world, options.keepLogs ?? true);
  const context: SandboxContext = { world, gateway, journal, apps: new AppMemory(), origin, options };
  const admin = new Admin(context);
  const faults = new Faults(gateway);
  const interactions = new Interactions(context);
  const api = new Api(context, interactions, faults);
  const actionsOf = (person: Ref): Actions => new Actions(context, interactions, world.user(person));
  const home = seedWorld(world, admin);
  const page = new Page(context, admin, actionsOf, home.guild);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? '/', origin);
    response.setHeader('x-content-type-options', 'nosniff');
    if (!isLocal(request)) sendJson(response, 403, { message: `The sandbox answers only to ${origin}.` });
    else if (url.pathname.startsWith('/api/')) await api.serve(request, response, url);
    else if (url.pathname.startsWith('/attachments/')) serveAttachment(world, response, url);
    else await page.serve(request, response, url);
  }

  server.on('request', (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { message: String(error) });
    });
  });
  server.on('upgrade', (request, stream, head) => {
    if (isLocal(request) && !faults.isOutage) gateway.accept(request, stream, head);
    else stream.on('error', () => undefined).end(`HTTP/1.1 ${faults.isOutage ? 503 : 403} Refused\r\n\r\n`);
  });

  async function close(): Promise<void> {
    gateway.close();
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }

  const access = { apiUrl: `${origin}/api`, pageUrl: `${origin}/`, token: gateway.token };
  return { ...home, ...context, ...access, admin, faults, actionsOf, close };
}
