import { addons } from "storybook/manager-api";

const HAS_CONTROLS_OR_CODE = /^(playground|components|your-own)/;

// A chat needs the window's height, so a story that only shows a state has no panel.
addons.setConfig({
  layout: { bottomPanelHeight: 200 },
  layoutCustomisations: {
    showPanel: ({ storyId }, isShown) => isShown && HAS_CONTROLS_OR_CODE.test(storyId),
  },
});
