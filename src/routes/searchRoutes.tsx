import type { AnyRoute } from "@tanstack/react-router";
import type { ReactNode } from "react";
import type { Release } from "../data/release";

/** Children of `versionRoute`. */
export const searchRoutes: AnyRoute[] = [];

/** The header's search button, with its keys and the palette. An icon alone below the `md` width. */
export const SearchBox: (props: { release: Release }) => ReactNode = () => null;
