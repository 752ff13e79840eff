import { layOutWithDagre } from './dagre';
import type { LayoutRequest } from './types';

onmessage = ({ data }: MessageEvent<LayoutRequest>): void => postMessage(layOutWithDagre(data));
