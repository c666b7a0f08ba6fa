export interface Dish {
  name: string;
  keyword: RegExp;
  minutes: number;
  pitch: string;
  ingredients: [name: string, amount: string][];
  steps: string[];
  tip: string;
  saving: string;
}

/** All that the simulated model knows. */
export const DISHES: Dish[] = [
  {
    name: "Lemon and pea pasta",
    keyword: /pasta/i,
    minutes: 20,
    pitch: "A bright sauce that comes together while the pasta boils.",
    ingredients: [
      ["Linguine", "400 g"],
      ["Frozen peas", "250 g"],
      ["Lemons", "2"],
      ["Parmesan", "80 g"],
      ["Butter", "50 g"],
    ],
    steps: [
      "**Boil** the linguine in well-salted water, adding the peas for the last two minutes. Keep a mug of the water before you drain it.",
      "**Melt** the butter in the empty pot with the zest of both lemons and plenty of black pepper, until it smells sweet.",
      "**Toss** the pasta with the butter, the cheese and half of the saved water until it is glossy, then add lemon juice to taste.",
    ],
    tip: "Take the pot off the heat before the cheese goes in, or it will clump.",
    saving: "Any hard cheese works, and the rind can go into a soup.",
  },
  {
    name: "Shakshuka",
    keyword: /shakshuka|eggs/i,
    minutes: 25,
    pitch: "Eggs poached in a smoky tomato sauce, straight from the pan.",
    ingredients: [
      ["Eggs", "8"],
      ["Canned tomatoes", "800 g"],
      ["Red peppers", "2"],
      ["Smoked paprika", "2 tsp"],
      ["Feta", "100 g"],
    ],
    steps: [
      "**Soften** the sliced peppers in olive oil for eight minutes, then stir in the paprika and let it toast for a moment.",
      "**Simmer** with the tomatoes until a spoon leaves a trail in the sauce. Season it well now, since you cannot stir later.",
      "**Crack** the eggs into hollows, cover the pan and cook for five to seven minutes. Crumble the feta over the top.",
    ],
    tip: "Stop while the whites still wobble. The pan finishes them on the table.",
    saving: "Jarred peppers often cost less than fresh ones in winter.",
  },
  {
    name: "Ginger tofu stir-fry",
    keyword: /tofu|stir.?fry/i,
    minutes: 25,
    pitch: "Crisp tofu and broccoli in a sticky ginger glaze.",
    ingredients: [
      ["Firm tofu", "500 g"],
      ["Broccoli", "1 head"],
      ["Ginger", "40 g"],
      ["Soy sauce", "4 tbsp"],
      ["Cornflour", "3 tbsp"],
    ],
    steps: [
      "**Press** the tofu dry, tear it into chunks and toss it in the cornflour. Torn edges crisp better than cut ones do.",
      "**Fry** it in a hot pan until golden all over and lift it out. Char the broccoli in the same pan with a splash of water.",
      "**Glaze** it all with the grated ginger, the soy sauce and a spoonful of sugar, tossing for a minute until it shines.",
    ],
    tip: "Cut everything before the pan goes on. There is no time afterwards.",
    saving: "Peel and slice the broccoli stalk too. It is a third of what you paid for.",
  },
  {
    name: "Miso salmon with rice",
    keyword: /salmon|fish/i,
    minutes: 30,
    pitch: "Sweet, salty and caramelized under the grill.",
    ingredients: [
      ["Salmon fillets", "4"],
      ["White miso", "3 tbsp"],
      ["Honey", "1 tbsp"],
      ["Short-grain rice", "300 g"],
      ["Cucumber", "1"],
    ],
    steps: [
      "**Rinse** the rice until the water runs clear, cook it covered for twelve minutes, and let it rest with the lid on.",
      "**Brush** the salmon with the miso and honey, loosened with a spoonful of water, and leave it while the grill heats up.",
      "**Grill** for eight to ten minutes, until it is blistered and flakes easily. Serve it with thinly sliced, salted cucumber.",
    ],
    tip: "Line the tray with foil, since miso burns on and stays there.",
    saving: "Frozen fillets are cheaper, and thaw overnight in the fridge.",
  },
  {
    name: "Coconut chickpea curry",
    keyword: /curry|chickpea/i,
    minutes: 35,
    pitch: "A store-cupboard dinner that tastes even better the next day.",
    ingredients: [
      ["Canned chickpeas", "800 g"],
      ["Coconut milk", "400 ml"],
      ["Onions", "2"],
      ["Curry powder", "2 tbsp"],
      ["Spinach", "200 g"],
    ],
    steps: [
      "**Brown** the chopped onions slowly in oil for a good ten minutes, then add the curry powder and fry it until fragrant.",
      "**Simmer** with the drained chickpeas and the coconut milk for fifteen minutes, crushing a ladleful to thicken the sauce.",
      "**Wilt** the spinach into the pot a handful at a time, season it well, and serve it with rice or warm flatbread.",
    ],
    tip: "A squeeze of lime at the end wakes up all of the spices.",
    saving: "Dried chickpeas cost far less. Cook a big batch and freeze it.",
  },
  {
    name: "Mushroom risotto",
    keyword: /risotto|mushroom/i,
    minutes: 40,
    pitch: "Creamy, savory and worth the stirring.",
    ingredients: [
      ["Arborio rice", "320 g"],
      ["Mushrooms", "400 g"],
      ["Vegetable stock", "1.2 l"],
      ["Shallots", "2"],
      ["Parmesan", "60 g"],
    ],
    steps: [
      "**Sear** the mushrooms in batches until deeply browned and set them aside. Soften the chopped shallots in the same pan.",
      "**Toast** the rice for two minutes, then add hot stock a ladle at a time, stirring often, for about eighteen minutes.",
      "**Beat** in the cheese and a knob of butter, fold the mushrooms through, and let it rest under a lid for two minutes.",
    ],
    tip: "It should flow when you tilt the plate. If it stands up, add stock.",
    saving: "Plain button mushrooms taste rich if you brown them hard.",
  },
  {
    name: "Traybake chicken",
    keyword: /chicken|traybake/i,
    minutes: 55,
    pitch: "One tray, crisp skin, and potatoes that soak up the juices.",
    ingredients: [
      ["Chicken thighs", "8"],
      ["Baby potatoes", "800 g"],
      ["Lemon", "1"],
      ["Garlic", "1 head"],
      ["Dried oregano", "1 tbsp"],
    ],
    steps: [
      "**Heat** the oven to 220 °C. Halve the potatoes and toss them on a large tray with oil, oregano and the garlic cloves.",
      "**Nestle** the chicken on top, skin side up and well salted, and tuck lemon wedges into the gaps between the pieces.",
      "**Roast** for 45 minutes, until the chicken reaches 74 °C inside. Squeeze the soft garlic and the lemon over it all.",
    ],
    tip: "Pat the skin dry and do not crowd the tray, or it will steam.",
    saving: "Buy thighs on the bone, and simmer the bones for stock.",
  },
];
