/** A fault that the probe sees for itself, where Discord reports none. Its message is one line, for the host. */
export class Finding extends Error {}
