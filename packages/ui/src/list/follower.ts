/** Small, so that one notch of a wheel lets go of the stream. */
export const AT_END_PX = 8;
/** How long a wheel, a swipe or a key may go on scrolling. */
const GESTURE_MS = 500;

export interface Follower {
  /** Notes the log's position, and returns whether it has to be scrolled back to its end. */
  check: (log: HTMLElement) => boolean;
  noteGesture: () => void;
  follow: () => void;
  letGo: () => void;
  isFollowing: () => boolean;
}

/**
 * Remembers whether the person wants to be at the end. Position alone cannot tell: when one row
 * shrinks just before another grows, the browser has moved the log up without being asked.
 */
export function createFollower(): Follower {
  let isFollowing = true;
  let gestureAt = -Infinity;
  let last = { top: 0, end: 0 };

  return {
    check({ scrollTop: top, scrollHeight, clientHeight }) {
      const end = scrollHeight - clientHeight;
      const isAtEnd = end - top <= AT_END_PX;
      const hasResized = end !== last.end;
      const wasAsked = !hasResized || performance.now() - gestureAt < GESTURE_MS;
      if (isAtEnd) isFollowing = true;
      else if (top < last.top && wasAsked) isFollowing = false;
      last = { top, end };
      return isFollowing && hasResized && !isAtEnd;
    },
    noteGesture() {
      gestureAt = performance.now();
    },
    follow() {
      isFollowing = true;
      gestureAt = -Infinity;
    },
    letGo() {
      isFollowing = false;
    },
    isFollowing: () => isFollowing,
  };
}
