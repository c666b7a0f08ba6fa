packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: false
  workerd: false

skills:
  dirs: []

catalog:
  "@anthropic-ai/sdk": ^1.25.0
  "@tanstack/react-query": ^5.109.2
  "@testing-library/dom": ^10.4.2
  "@testing-library/react": ^16.3.3
  "@types/node": ^26.6.13
  "@types/react": ^19.3.5
  "@types/react-dom": ^19.3.0
  jsdom: ^31.3.0
  playwright-core: ^1.66.1
  react: ^19.3.1
  react-dom: ^19.3.1
  typescript: 7.1.2
  vite: ^8.4.6
  vitest: ^5.1.2
  zod: ^4.7.3
  zustand: ^5.1.2
