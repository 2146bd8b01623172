import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AssetLoader } from '../engine/game.js';
import { readDocument } from '../records/document.js';

const assets = fileURLToPath(new URL('../../assets', import.meta.url));

export const loadAssets: AssetLoader = (folder) => {
  const files = readdirSync(join(assets, folder)).filter((file) => /\.(ya?ml|json)$/.test(file));
  return new Map(files.sort().map((file) => [parse(file).name, readAsset(join(assets, folder, file))]));
};

function readAsset(path: string): unknown {
  const document = readDocument(readFileSync(path));
  if (!document.ok) throw new Error(`${path} cannot be read: ${JSON.stringify(document.reason)}`);
  return document.value.value;
}
