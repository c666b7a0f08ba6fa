packages:
  - packages/*
  - apps/*

allowBuilds:
  node: true
  esbuild: false
  workerd: false

skills:
  dirs: []

catalog:
  "@anthropic-ai/sdk": ^1.25.0
  "@tanstack/react-query": ^5.109.0
  "@testing-library/dom": ^10.4.1
  "@testing-library/react": ^16.3.3
  "@types/node": ^24
  "@types/react": ^19
  "@types/react-dom": ^19
  jsdom: ^31.3.0
  playwright-core: ^1.64.1
  react: ^19.3.1
  react-dom: ^19.3.1
  typescript: 7.1.2
  vite: ^8.4.6
  vitest: ^5.1.2
  zod: ^4
  zustand: ^5.1.1
