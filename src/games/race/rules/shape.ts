import { z } from 'zod';

const coordinate = z.number().min(-1000).max(1000);

/**
 * A track as sketched on squared paper: some of its cells, each with its place `[across, down]`.
 * The road runs from each to the next, and the cells between them are spread evenly along it.
 */
export const shapeSchema = z.record(
  z.string().regex(/^(0|[1-9]\d{0,2})$/),
  z.tuple([coordinate, coordinate]),
);

export type Shape = z.infer<typeof shapeSchema>;
