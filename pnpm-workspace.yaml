packages:
  - packages/*

# Siblings depend on each other by version range: npm, which builds a git install, has no `workspace:`.
linkWorkspacePackages: true
saveWorkspaceProtocol: false
confirmModulesPurge: false
