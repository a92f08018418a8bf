#!/usr/bin/env bash
# The Restate server looks for a new release at every start, and has no switch for that. So its
# suite runs in a network namespace that has only loopback. This needs Linux and iproute2.
set -euo pipefail
cd "$(dirname "$0")/../../.."

as_root=()
[ "$(id -u)" = 0 ] || as_root=(--map-root-user)
exec unshare --net "${as_root[@]}" bash -c \
  'ip link set lo up && exec jest --config packages/e2e/restate/jest.config.json "$@"' -- "$@"
