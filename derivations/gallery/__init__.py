"""Published results, each from one short model file. `rbmsym new --from NAME` copies one."""
