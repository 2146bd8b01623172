import type { SandboxOptions } from '../../src/sandbox/context.js';
import { startSandbox, type Sandbox } from '../../src/sandbox/server.js';
import { checkAgainstOpenApi } from './openapi.js';

/**
 * A sandbox that also checks requests against the OpenAPI file. It allows a long time for an acknowledgement,
 * so that a busy machine fails no test.
 */
export function testSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  return startSandbox({ checkRequest: checkAgainstOpenApi, acknowledgeWithinMs: 30_000, ...options });
}
