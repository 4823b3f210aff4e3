packages:
  - shell
  - mf-*
  - shared-ui
  - e2e
  - contract
  - server
  - tooling

# One version of each library that more than one package uses.
catalog:
  "@hookform/resolvers": 7.0.22
  "@module-federation/enhanced": 2.9.7
  "@rspack/cli": 2.3.7
  "@rspack/core": 2.3.7
  "@tanstack/react-query": 5.108.9
  "@types/react": 19.3.4
  altcha-lib: 2.8.0
  clsx: 2.1.1
  github-slugger: 2.0.0
  lucide: 1.91.0
  i18next: 26.7.2
  markdown-it: 15.0.3
  mime-types: 3.0.2
  otpauth: 9.6.0
  p-map: 7.1.2
  react: 19.3.1
  react-hook-form: 7.94.0
  react-router-dom: 7.18.8
  sharp: 0.35.6
  tsx: 4.23.16
  zod: 4.6.7

allowBuilds:
  esbuild: false
