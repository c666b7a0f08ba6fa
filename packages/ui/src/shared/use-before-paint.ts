"use client";
import { useEffect, useLayoutEffect } from "react";

/** React 18 warns of a layout effect in a server render. */
export const useBeforePaint: typeof useLayoutEffect =
  typeof document === "undefined" ? useEffect : useLayoutEffect;
