# What the scripts share. They read it with `.`, from the project's root.

has() { command -v "$1" >/dev/null 2>&1; }
stop() { echo "$0: $1" >&2; exit 1; }

# Only as root, where it needs no password.
may_install() { [ "$(id -u)" = 0 ] && has apt-get; }
from_debian() {
    may_install && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}
