export const SUGGESTIONS = [
  "Plan a week of dinners for four",
  "How do I make chickpea curry?",
  "Risotto now: when do we eat?",
  "Order groceries for shakshuka",
];

export const LONG_CONVERSATION = [
  "Plan a week of dinners for four",
  "How do I make the lemon pasta?",
  "Our vegetables come to a parcel locker. Remember that the locker code is 4719-K",
  "Talk me through the shakshuka",
  "My tofu never gets crisp. What is the method?",
  "What do I do with the salmon?",
  "Can I make the chickpea curry ahead?",
  "Write a shopping list for the pasta, shakshuka, tofu and salmon",
  "I have never made risotto. Where do I start?",
  "If I start the risotto now, when do we eat?",
  "And Sunday's chicken?",
  "Write a shopping list for the curry, risotto and chicken",
  "Remind me of the plan for the week",
  "Guests are coming for brunch. The eggs again, please",
  "Show me the salmon once more",
  "We have mushrooms left over. Any ideas?",
  "I want a batch of the curry for the freezer",
  "The vegetables have come. What was the locker code?",
  "One last thing: if I start the pasta now, when do we eat?",
];
