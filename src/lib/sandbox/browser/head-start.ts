/**
 * A script for the top of a page that needs Python, which then starts while the page's own code
 * loads. On a first visit it holds back, since Python's download would delay the page's.
 */
import { Frame } from './frame';

if (navigator.serviceWorker?.controller) window.startedFrame = new Frame();
