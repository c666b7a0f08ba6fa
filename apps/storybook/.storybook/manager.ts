import { addons } from "storybook/manager-api";

// A chat needs the window's height, and no story has controls.
addons.setConfig({ layout: { showPanel: false } });
